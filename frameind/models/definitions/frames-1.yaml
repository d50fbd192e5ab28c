Abandonment:
  is: Someone leaves a person or thing behind and stops looking after it.
  Agent: The person who walks away.
  Theme: The person or thing left behind.
Abounding_with:
  is: A place is full of many people or things.
  Theme: The things present in great numbers.
  Location: The place that is full of them.
Absorb_heat:
  is: Food or something else cooks or changes as it takes in heat.
  Entity: The thing that cooks or gets hot.
  Container: The pot or pan it sits in.
  Heat_source: The flame or appliance giving the heat.
  Temperature: How hot the cooking is.
Abundance:
  is: Things of some kind are plentiful or scarce somewhere.
  Collection: The things that are plentiful or scarce.
  Quantity: How many of them there are.
  Place: Where the things are found.
  Measure: The scale on which their amount is judged.
Abusing:
  is: Someone treats another person cruelly, often again and again.
  Abuser: The person who acts cruelly.
  Victim: The one who is mistreated.
Access_scenario:
  is: Someone may or may not be able to reach a place they need.
  Theme: The person or thing trying to get through.
  Useful_location: The place worth reaching.
  Barrier: The thing that may block the way.
Accompaniment:
  is: Someone takes part in something together with another, or alone.
  Participant: The main one taking part.
  Co-participant: The one who is there with them.
  Participants: All those who are together.
Accomplishment:
  is: Someone achieves what they have been working toward.
  Agent: The person who succeeds.
  Goal: The thing that is achieved.
Accoutrements:
  is: An accessory, such as a hat or necklace, is mentioned.
  Accoutrement: The accessory that is worn.
  Wearer: The person who has it on.
  Style: The fashion or design of the accessory.
Accuracy:
  is: An attempt or measurement comes close to the mark, or misses it.
  Agent: The person aiming or estimating.
  Means: The action or method judged for accuracy.
  Degree: How accurate it is.
  Instrument: The tool used to aim or measure.
  Deviation: How far off the mark it is.
  Target: The thing being aimed at.
  Target_value: The correct figure being sought.
Achieving_first:
  is: Someone is the first to invent or discover something.
  Cognizer: The inventor or discoverer.
  New_idea: The thing invented or discovered.
  Basis: The earlier work it builds on.
  Location_of_appearance: Where the new thing first shows up.
Active_substance:
  is: A substance is described by the effect it has.
  Effect: What the substance does.
  Substance: The material that has the effect.
Activity:
  is: Someone spends a stretch of time doing something.
  Activity: The thing being done.
  Agent: The person doing it.
Activity_abandoned_state:
  is: A task stays unfinished because someone gave it up.
  Agent: The person who gave up.
  Activity: The task left unfinished.
Activity_done_state:
  is: Someone is already done with a task.
  Agent: The person who is done.
  Activity: The task now behind them.
Activity_finish:
  is: Someone brings a task to completion.
  Agent: The person who finishes.
  Activity: The task being completed.
Activity_ongoing:
  is: Someone keeps on doing something.
  Duration: How long they keep at it.
  Activity: The thing they keep doing.
  Agent: The person who carries on.
Activity_pause:
  is: Someone stops doing something for a while.
  Activity: The thing put on hold.
  Agent: The person who calls the break.
Activity_paused_state:
  is: Something that someone was doing is currently on hold.
  Agent: The person who is on a break.
  Activity: The thing waiting to be resumed.
Activity_prepare:
  is: Someone gets ready to do something.
  Agent: The person getting ready.
  Activity: The thing they are preparing for.
Activity_ready_state:
  is: Someone or something is already prepared for what comes next.
  Protagonist: The one who is ready.
  Activity: The action they are ready for.
  Salient_entity: The person or thing they are ready for.
Activity_resume:
  is: Someone starts doing something again after a break.
  Activity: The thing taken up again.
  Agent: The person who goes back to it.
Activity_start:
  is: Someone begins to do something.
  Activity: The thing they begin doing.
  Agent: The person who begins.
Activity_stop:
  is: Someone quits doing something, whether or not it is finished.
  Agent: The person who quits.
  Activity: The thing they no longer do.
Actually_occurring_entity:
  is: Something is singled out as a real case of its kind.
  Instance: The case that really exists.
  Type: The kind of thing it is.
Addiction:
  is: Someone depends on a substance or habit and cannot easily stop.
  Addict: The person who is hooked.
  Addictant: The substance or habit they depend on.
  Compeller: The urge or force driving the habit.
Adding_up:
  is: Someone works out the total of several amounts.
  Cognizer: The person doing the sum.
  Numbers: The amounts being added.
  Result: The total they reach.
Adducing:
  is: Someone points to something as an example, reason or evidence.
  Speaker: The person who cites it.
  Medium: The text or channel where it is cited.
  Specified_entity: The thing that is cited.
  Role: What it is cited as.
Adjacency:
  is: One thing lies right next to another.
  Ground: The thing it lies next to.
  Figure: The thing whose position is given.
  Figures: The things that lie side by side.
Adjusting:
  is: Someone makes a small change so that something works better.
  Agent: The person making the change.
  Part: The piece being tuned.
  Feature: The setting or quality being changed.
  Final_value: The setting after the change.
Adopt_selection:
  is: Someone takes on an idea, practice or manner as their own.
  Agent: The person who takes it on.
  Attribute: The purpose or role the choice fills.
  Value: The particular option taken on.
Aesthetics:
  is: Something is judged to be beautiful or ugly.
  Entity: The thing whose beauty is judged.
  Attribute: The aspect of its beauty being judged.
  Degree: How beautiful or ugly it is.
Affirm_or_deny:
  is: Someone says that a claim is true or that it is false.
  Speaker: The person who confirms or denies.
  Message: The claim confirmed or denied.
  Medium: The text or channel carrying the statement.
  Topic: What the claim is about.
Age:
  is: Someone or something is a certain age.
  Entity: The one whose age is given.
  Attribute: The word naming age as the quality measured.
  Age: How long they have lived or existed.
  Degree: How very old or young they are.
  Expressor: The feature that shows their age.
Aggregate:
  is: Several people or things are treated as one group.
  Individuals: The members making up the group.
  Aggregate: The group taken as a whole.
Aging:
  is: Someone or something grows older.
  Entity: The one growing older.
Agree_or_refuse_to_act:
  is: Someone says yes or no when asked to do something.
  Speaker: The person who says yes or no.
  Interlocutor: The person who asked.
  Proposed_action: What they were asked to do.
Agriculture:
  is: Someone works the land to produce food.
  Agriculturist: The person who farms.
  Food: The crop or produce raised.
  Ground: The land being farmed.
Aiming:
  is: Someone points a weapon or an effort at a target.
  Agent: The person taking aim.
  Targeted: The person or thing aimed at.
  Instrument: The weapon or tool being pointed.
  Target_location: The spot being aimed at.
  Activity: The effort directed at the target.
Alignment_image_schema:
  is: Something lines up with another thing or lies across it.
  Alignment_match: The direction in which the two line up.
  Ground: The thing used as the reference line.
  Alignment_mismatch: The direction in which they fail to line up.
Alliance:
  is: Countries or groups are joined on one side for a shared purpose.
  Alliance: The bloc they form.
  Members: All the allies together.
  Member_1: The ally mentioned first.
  Member_2: The ally it is joined with.
Alternatives:
  is: Someone has one or more possible courses open to them.
  Situation: The thing that could happen or be done.
  Agent: The person who has the options.
  Salient_entity: The thing the options concern.
  Number_of_possibilities: How many options there are.
Alternativity:
  is: One possibility is set against another that could take its place.
  Profiled_alternative: The possibility in focus.
  Contrasting_alternative: The possibility it is set against.
Amalgamation:
  is: Separate things come together and become one.
  Parts: All the things that merge.
  Whole: The single thing they become.
  Part_1: The first thing that merges.
  Part_2: The thing it merges with.
Amassing:
  is: Someone builds up a large supply of something over time.
  Recipient: The one who builds up the supply.
  Mass_theme: The things being piled up.
Ambient_temperature:
  is: The air in a place is hot, cold or in between.
  Place: Where it is hot or cold.
  Attribute: The word naming temperature as the quality measured.
  Temperature: The reading or level of warmth.
  Degree: How very hot or cold it is.
  Time: When it is hot or cold.
  Weather: The weather that feels hot or cold.
Ammunition:
  is: Bullets, shells or other things fired from weapons are mentioned.
  Ammunition: The bullets or shells themselves.
Amounting_to:
  is: Several amounts come to a certain total.
  Value: The total they come to.
  Attribute: The quantity being totalled, such as cost.
  Numbers: The amounts that make up the total.
  Time_span: The period the total covers.
Animals:
  is: An animal of some kind is mentioned.
  Animal: The creature being mentioned.
Annoyance:
  is: Someone feels irritated by something.
  Experiencer: The person who is irritated.
  Topic: The matter they are irritated about.
  Stimulus: The thing that irritates them.
  Expressor: The look or gesture showing irritation.
  State: The irritated mood they are in.
Appeal:
  is: Someone asks a higher court to change a ruling.
  Convict: The person the ruling went against.
  Representative: The lawyer acting for them.
  Decision: The ruling being challenged.
  Grounds: The reasons given for the challenge.
  Court: The court asked to review the ruling.
Appellations:
  is: A title such as Doctor or Captain goes with someone's name.
  Name: The name the title goes with.
  Title: The word showing rank or respect.
Apply_heat:
  is: Someone heats food in order to cook it.
  Cook: The person doing the cooking.
  Heating_instrument: The oven or other appliance used.
  Food: The thing being cooked.
  Temperature_setting: The level of heat used.
  Container: The pot or pan holding the food.
Appointing:
  is: Someone picks a person to fill a post.
  Selector: The one who makes the appointment.
  Official: The person given the post.
  Role: The post being filled.
  Function: The work they are picked to do.
  Body: The organization they will serve in.
Architectural_part:
  is: A structural piece of a building, such as a wall, is mentioned.
  Part: The wall, roof or other piece.
  Whole: The building it belongs to.
Arithmetic:
  is: Numbers are combined in a calculation.
  Term1: The first number in the calculation.
  Term2: The second number in the calculation.
  Terms: All the numbers being combined.
Arithmetic_commutative:
  is: Numbers are added or multiplied, so their order does not matter.
  Terms: All the numbers added or multiplied.
  Term1: The number mentioned first.
  Term2: The number combined with the first.
Arithmetic_non-commutative:
  is: Numbers are combined in a way where order matters, as in subtraction.
  Term_1: The number the calculation starts from.
  Term_2: The number applied to the first.
Armor:
  is: A tough covering protects someone or something from attack.
  Armor: The protective covering itself.
  Danger: The threat it keeps out.
  Asset: The person or thing it protects.
Arraignment:
  is: An accused person is brought to court to answer the charges.
  Defendant: The person brought to court.
  Judge: The official who runs the hearing.
  Charges: The crimes they are accused of.
Arranging:
  is: Someone puts things into a particular order or layout.
  Agent: The person who lays things out.
  Theme: The things put in order.
  Configuration: The pattern they end up in.
Arrest:
  is: Police or other officials take a suspect into custody.
  Charges: The formal accusation against the suspect.
  Authorities: The officials who make the arrest.
  Suspect: The person taken into custody.
  Offense: The act that led to the arrest.
  Source_of_legal_authority: The law or warrant allowing the arrest.
Arriving:
  is: Someone or something reaches a place.
  Theme: The one who gets there.
  Goal: The place that is reached.
Arson:
  is: Someone commits a crime by setting fire to property.
  Offense: The crime of starting the fire.
  Perpetrator: The person who sets the fire.
  Victim: The one whose property is burned.
Artifact:
  is: An object that people made for some use is mentioned.
  Artifact: The object that was made.
Artifact_subpart:
  is: Something is a piece of a machine or other made object.
  Component: The piece being mentioned.
  Artifact: The object it fits into.
Artificiality:
  is: Something is described as fake or as genuine.
  Entity: The thing judged fake or genuine.
  Reference_category: What it is supposed to be.
Artistic_style:
  is: An artist or a work has a recognizable look or sound.
  Artist: The person whose style it is.
  Artwork: The work that shows the style.
  Form: The look or sound it has.
Assemble:
  is: People deliberately gather for a meeting.
  Individuals: The people who gather.
  Group: The body that holds the meeting.
  Party_1: The first side in the meeting.
  Party_2: The side they meet with.
Assessing:
  is: Someone looks at something closely to judge its worth or quality.
  Assessor: The person making the judgment.
  Phenomenon: The thing being judged.
  Feature: The quality it is judged on.
  Method: The way the judgment is reached.
  Medium: The report that contains the judgment.
  Value: The rating it receives.
Assigned_location:
  is: Someone has a place where they must be for their duties.
  Station: The place they are posted to.
  Responsible_party: The person posted there.
  Task: The duty they carry out there.
Assistance:
  is: Someone helps another to get something done.
  Benefited_party: The one who gets help.
  Helper: The one who gives help.
  Goal: What the help is meant to achieve.
  Focal_entity: The thing they get help with.
Asymmetric_reciprocality:
  is: Two parties do something together, told from one party's side.
  Protagonist_1: The party in focus.
  Protagonist_2: The other party involved.
Atonement:
  is: Someone makes up for a wrong they did.
  Agent: The person making up for it.
  Wrong: The bad deed being made up for.
  Amends: What they do to put it right.
Attaching:
  is: Someone fastens one thing to another.
  Agent: The person who does the fastening.
  Item: The thing being fastened.
  Goal: The thing it is fastened to.
  Connector: The rope, glue or other fastener used.
  Items: The things fastened to each other.
Attack:
  is: Someone uses violence against a person, group or place.
  Victim: The person or place attacked.
  Assailant: The one who attacks.
Attempt:
  is: Someone tries to do something, with or without success.
  Agent: The person who tries.
  Goal: What they try to do.
  Effort: How hard they try.
Attempt_action_scenario:
  is: Someone sets out to perform an action that may not come off.
  Agent: The person setting out to act.
  Goal: The action they hope to carry out.
Attempt_distant_interaction_scenario:
  is: Someone tries to hit or affect something from a distance.
  Agent: The person acting from afar.
  Target: The thing they hope to hit.
  Instrument: The weapon or tool they use.
  Target_location: The spot they hope to hit.
Attempt_means:
  is: Someone tries out a method to see whether it works.
  Agent: The person trying the method.
  Goal: What they hope it will achieve.
  Means: The method or thing tried.
Attempt_obtain_food_scenario:
  is: Someone tries to get food from the land or water.
  Seeker: The person looking for food.
  Food: What they hope to get to eat.
  Ground: The area where they seek it.
Attempt_obtain_mineral_scenario:
  is: Someone tries to get minerals out of the earth.
  Agent: The person prospecting or mining.
  Mineral: The material they are after.
Attempt_suasion:
  is: Someone urges another person to do or believe something.
  Content: What the listener is urged to do.
  Addressee: The person being urged.
  Speaker: The person doing the urging.
  Topic: What the urging is about.
  Medium: The text or channel carrying the appeal.
  Salient_entity: The thing being recommended.
Attempting_and_resolving_scenario:
  is: Someone tries for something and then either succeeds or fails.
  Agent: The person who succeeds or fails.
  Goal: The outcome they were after.
Attending:
  is: Someone goes to an event and is present at it.
  Agent: The person who shows up.
  Event: The occasion they go to.
Attention:
  is: Someone keeps their mind on something, or ignores it.
  Perceiver: The person paying attention.
  Figure: The thing attended to or ignored.
  Expressor: The look or body part showing attention.
Attention_getting:
  is: Someone calls out to make another person notice them.
  Address_term: The word used for the person, such as sir.
  Interjection: The exclamation used, such as hey.
Attitude_description:
  is: Someone's outlook on a situation is described.
  Cognizer: The person with the outlook.
  Attitude: The way they feel or think.
  State_of_affairs: The situation they have a view on.
Attributed_information:
  is: A piece of information is credited to a source.
  Proposition: The information being passed on.
  Speaker: The person it is credited to.
  Text: The document it is credited to.
Attributes:
  is: Something has a quality at a certain level.
  Entity: The thing that has the quality.
  Attribute: The quality being described.
  Value: The level or form the quality takes.
Authority:
  is: Someone has the right or power to direct others.
  Agent: The one who holds the power.
  Theme: The people or matters under that power.
Avoiding:
  is: Someone keeps clear of something unwanted.
  Agent: The person who keeps clear.
  Undesirable_situation: The thing they keep clear of.
Awareness:
  is: Someone knows or believes something.
  Cognizer: The person who knows or believes.
  Content: What they know or believe.
  Topic: What their knowledge is about.
  Expressor: The look or gesture showing they know.
  Paradigm: The way of thinking behind the belief.
Awareness_situation:
  is: A piece of knowledge is or is not in someone's mind.
  Cognizer: The person who may have the knowledge.
  Content: The knowledge in question.
  Expressor: The outward sign of their knowing.
  Topic: The subject the knowledge covers.
Awareness_status:
  is: Something is described as known or unknown.
  Content: The thing that is known or unknown.
  Role: What it is known as.
Bail_decision:
  is: A judge rules on releasing an accused person before trial.
  Accused: The person awaiting trial.
  Judge: The official who rules on bail.
  Status: The amount or terms of bail set.
Basis_for_attribute:
  is: A quality of one thing is understood by reference to another.
  Trajector: The thing being described.
  Landmark: The thing used as the reference.
  Profiled_region: The range picked out around the reference.
Be_in_agreement_on_action:
  is: Two or more sides have a deal about what they will do.
  Party_1: The first side in the deal.
  Party_2: The other side in the deal.
  Obligation: What the deal requires them to do.
  Topic: What the deal is about.
  Parties: All the sides in the deal.
Be_in_agreement_on_assessment:
  is: People hold the same opinion about something.
  Cognizers: All the people who share the view.
  Cognizer_1: The person said to agree.
  Cognizer_2: The person they agree with.
  Question: The question they answer the same way.
  Opinion: The view they share.
  Topic: The subject they agree about.
Be_on_alert:
  is: Someone is watchful and ready to respond to danger.
  Protagonist: The one who is on guard.
  Activity: What they are ready to do.
  Danger: The harmful event they watch for.
  Dangerous_entity: The person or thing they guard against.
Be_subset_of:
  is: Some people or things count among a larger group.
  Total: The larger group they belong to.
  Part: The ones counted within it.
  Contrast_set: The others they are set apart from.
Be_translation_equivalent:
  is: A word in one language means the same as one in another.
  Source_symbol: The original word or phrase.
  Source_representation: The language of the original.
  Target_symbol: The matching word or phrase.
  Target_representation: The language of the translation.
  Content: The meaning both share.
  Equivalence: How closely the two match.
Bearing_arms:
  is: Someone has a weapon with them.
  Weapon: The weapon being carried.
  Protagonist: The person who is armed.
Beat_opponent:
  is: One side defeats another in a contest.
  Winner: The side that comes out ahead.
  Loser: The side that is defeated.
  Margin: How big the lead is.
  Prize: What the winner gains.
  Competition: The contest they are in.
Becoming:
  is: Someone or something turns into what it was not before.
  Entity: The one that changes.
  Final_quality: The quality it ends up with.
  Final_category: The kind of thing it turns into.
  Initial_category: The kind of thing it was before.
Becoming_a_member:
  is: Someone joins a group or organization.
  New_member: The person who joins.
  Group: The organization they join.
Becoming_attached:
  is: One thing gets stuck or joined to another.
  Connector: The thing that comes to hold them together.
  Item: The thing that gets stuck.
  Items: The things that get stuck together.
  Goal: The thing it gets stuck to.
Becoming_aware:
  is: Someone notices or finds out about something.
  Cognizer: The person who notices.
  Phenomenon: The thing noticed or found out.
  Means: The action that leads to the discovery.
  Topic: What the discovery is about.
  Instrument: The device used to detect it.
Becoming_detached:
  is: One thing comes loose from another.
  Item: The thing that comes loose.
  Source: The thing it was joined to.
  Items: The things that come apart.
Becoming_dry:
  is: Something loses its moisture and dries out.
  Entity: The thing that dries out.
Becoming_separated:
  is: Something splits into parts that go their own ways.
  Whole: The thing that splits.
  Parts: All the parts it splits into.
  Part_1: The part that splits away.
  Part_2: The part it splits from.
Becoming_silent:
  is: Someone stops talking or making noise.
  Speaker: The person who goes quiet.
  Expressor: The voice or mouth that goes quiet.
Becoming_visible:
  is: Something that was unseen comes into view.
  Entity: The thing that can now be seen.
  Perceiver: The person who can now see it.
Behind_the_scenes:
  is: Someone helps make a film or show without performing in it.
  Artist: The director, producer or other maker.
  Production: The film or show being made.
  Type: The kind of production it is.
  Distributor: The company that brings it to audiences.
  Studio: The company where it is made.
  Medium: The form it takes, such as television.
  Performer: The person who appears in it.
  Score: The music written for it.
  Scene: The section of it being worked on.
  Nationality: The country the maker or work comes from.
Being_active:
  is: Someone is busy or involved in some line of activity.
  Activity: What they are involved in doing.
  Agent: The one who is active.
  Salient_entity: The thing their activity centres on.
  Role: The capacity in which they act.
Being_at_risk:
  is: Someone or something is exposed to harm, or safe from it.
  Asset: The person or thing that could be harmed.
  Harmful_event: The bad thing that could happen.
  Dangerous_entity: The person or thing posing the threat.
  Situation: The circumstances that create the risk.
Being_attached:
  is: One thing is already joined to another.
  Connector: The thing holding them together.
  Item: The thing held in place.
  Items: The things held together.
  Goal: The thing it is joined to.
Being_awake:
  is: Someone is conscious and not asleep.
  Protagonist: The one who is awake.
Being_born:
  is: A baby comes into the world.
  Child: The one who is born.
  Relatives: The parents or family of the baby.
Being_contained_within:
  is: Something is located inside something else.
  Profiled_region: The inside space it occupies.
  Landmark: The thing that surrounds it.
  Trajector: The thing that is inside.
Being_detached:
  is: Something is loose and not joined to another thing.
  Item: The thing that is loose.
  Items: The things that are apart.
  Source: The thing it is not joined to.
Being_dry:
  is: Something has little or no moisture.
  Item: The thing that is dry.
Being_employed:
  is: Someone has a job and works for pay.
  Employee: The person who has the job.
  Employer: The one they work for.
  Place_of_employment: Where they do their work.
  Position: The job title they hold.
  Task: The work they are paid to do.
  Field: The industry or profession they work in.
Being_in_captivity:
  is: A person or animal is held and not free to leave.
  Theme: The one being held.
  Holding_location: The place where they are held.
Being_in_category:
  is: Something counts as a certain kind of thing.
  Item: The thing that fits the category.
  Category: What it counts as.
  Criteria: The grounds on which it counts.
Being_in_control:
  is: Someone is in charge of what others do or what happens.
  Controlling_entity: The one in charge.
  Dependent_entity: The person or thing they command.
  Dependent_situation: The state of affairs they manage.
  Dependent_variable: The amount or setting they decide.
  Degree: How firmly they are in charge.
Being_in_effect:
  is: A law, rule or agreement currently applies.
  Binding_principle: The law or rule in force.
  Obligated_party: The one who must follow it.
Being_in_operation:
  is: A machine is switched on and running, or is off.
  Device: The machine that is on or off.
Being_incarcerated:
  is: Someone is serving time in prison.
  Prisoner: The person who is locked up.
  Prison: The place where they serve time.
  Authorities: The officials who keep them there.
  Crime: The offense they are locked up for.
Being_included:
  is: Something is one part of a larger whole.
  Whole: The larger thing it belongs to.
  Part: The thing that belongs to it.
Being_located:
  is: Someone or something is in a certain place.
  Theme: The one whose position is given.
  Location: The place where it is.
Being_named:
  is: Someone or something goes by a certain name.
  Name: What they are called.
  Entity: The one that bears the name.
  Etymological_root: The word the name comes from.
Being_necessary:
  is: Something is needed for another thing to happen.
  Dependent: The outcome that relies on it.
  Requirement: The thing that must happen or be true.
  Required_entity: The person or object that is needed.
  Dependent_individual: The person who needs it.
Being_obligated:
  is: Someone has a duty to do something.
  Responsible_party: The person who has the duty.
  Duty: What they must do.
  Consequence: What happens if they do not.
Being_obligatory:
  is: An action is compulsory rather than optional.
  Duty: The action that is compulsory.
  Responsible_party: The person it is required of.
  Consequence: What follows if it is not done.
Being_operational:
  is: Something is in working order, or is broken.
  Object: The thing that works or does not.
Being_pregnant:
  is: A woman or female animal is carrying unborn young.
  Mother: The one who is expecting.
  Father: The male parent of the unborn young.
  Parents: The two who are expecting together.
  Offspring: The young not yet born.
Being_questionable:
  is: Someone or something seems suspicious or improper.
  Behavior: The conduct that raises doubts.
  Social_actor: The person who seems suspicious.
  Entity: The thing that seems suspicious.
Being_relevant:
  is: Something has a bearing on the matter at hand.
  Phenomenon: The thing that has a bearing.
  Endeavor: The task or question it bears on.
  Cognizer: The person it matters to.
Being_rotted:
  is: Something is in a decayed or spoiled state.
  Patient: The thing that has gone bad.
Being_up_to_it:
  is: Someone or something is good enough to cope with a task.
  Entity: The one that can cope.
  Activity: The task to be coped with.
  Relevant_feature: The quality that lets them cope.
Being_wet:
  is: Something has liquid on it or in it.
  Item: The thing that is wet.
  Liquid: What it is wet with.
Besieging:
  is: A force surrounds a place to make it surrender.
  Assailant: The force that surrounds the place.
  Victim: The place or people cut off.
Beyond_compare:
  is: Something is so outstanding that nothing else matches it.
  Standard: The thing nothing else matches.
  Variable: The quality in which it excels.
  Competitors: The others that fall short.
Billing:
  is: Someone sends a demand for money that is owed.
  Debtor: The one asked to pay.
  Goods: The things or services charged for.
  Money: The amount asked for.
  Rate: The charge for each unit.
  Owed_party: The one the money is due to.
  Billing_authority: The one who sends the bill.
  Bad_action: The wrongdoing they are charged money for.
  Payment_status: Whether the bill has been paid.
Biological_area:
  is: An area is named for what grows there, such as a forest.
  Locale: The forest, marsh or other natural area.
Biological_classification:
  is: Living things are sorted into scientific groups, such as species.
  Rank: The level of grouping, such as genus.
  Member: A living thing that belongs to the group.
  Subtype: The particular group being picked out.
  Property: A trait that marks the group.
Biological_entity:
  is: A living thing of any kind is mentioned.
  Organism: The thing that is alive.
Biological_mechanisms:
  is: Something speeds up, slows or alters a process in a living body.
  Systemic_effect: The change produced in the body.
  Trigger: The thing that sets off the change.
Biological_urge:
  is: Someone feels a bodily need, such as hunger or tiredness.
  Experiencer: The one who feels the need.
  Expressor: The look or body part that shows it.
  State: The bodily condition they are in.
Birth_scenario:
  is: Parents bring a new child or young animal into the world.
  Offspring: The child or young that is born.
  Mother: The one who gives birth.
  Father: The male parent of the newborn.
  Parents: The mother and father together.
Board_vehicle:
  is: Someone gets on or into a vehicle.
  Traveller: The person who gets on.
  Vehicle: The thing they will ride in.
Body_decoration:
  is: Make-up, a tattoo or similar decoration is worn on the body.
  Decoration: The make-up or marking itself.
  Decorated_individual: The person who wears it.
  Decoration_descriptor: What the decoration is like.
  Picture: The image the decoration shows.
Body_description_holistic:
  is: Someone's overall build is described, such as slim or stocky.
  Individual: The person being described.
  Figure: The body or build being described.
Body_description_part:
  is: Someone is described by one bodily feature, such as hair colour.
  Individual: The person who has the feature.
  Figure: The body or feature being described.
Body_mark:
  is: Someone has a scar, spot or other mark on their body.
  Body_mark: The scar or spot itself.
  Possessor: The person who has the mark.
  Attachment: The place on the body where it sits.
  Constituents: What the mark is made of.
Body_movement:
  is: Someone moves a part of their own body.
  Agent: The person making the movement.
  Body_part: The part that is moved.
  Message: What the gesture is meant to say.
  Cognate_event: The movement named again, as in nodding a nod.
Body_parts:
  is: A part of a person's or animal's body is mentioned.
  Possessor: The one whose body it is.
  Body_part: The eye, limb or other part.
  Orientational_location: Which side it is on, such as left.
  Attachment: The part it is joined to.
Bond_maturation:
  is: A bond or similar investment comes due for repayment.
  Financial_instrument: The investment that comes due.
  Time: When it comes due.
  Issuer: The one who must repay.
  Holder: The one who gets repaid.
  Value: What it is worth when due.
  Principle: The sum first invested.
  Interest: The extra money it has earned.
Borrowing:
  is: Someone takes something for a while, meaning to give it back.
  Borrower: The one who gets the loan.
  Lender: The one it must go back to.
  Theme: The thing on loan.
  Means_of_transfer: The way it is handed over.
Boundary:
  is: A line marks where one area ends or two areas meet.
  Boundary: The dividing line itself.
  Entity: The area whose edge it marks.
  Entities: The areas on either side.
Bounded_entity:
  is: A thing or area has definite edges.
  Bounded_area: The space within the edges.
  Constituent_parts: The pieces it is made of.
  Relative_location: Where it lies compared with something else.
  Name: What the area is called.
  Owner: The one it belongs to.
  Formational_cause: What brought it into being.
Bounded_region:
  is: A space has an inside, an outside and an edge between them.
  Interior: The space within the edge.
  Ground: The thing that defines the space.
  Surface: The outer face of the thing.
  Boundary: The edge between inside and outside.
  Exterior: The space beyond the edge.
Bragging:
  is: Someone talks too proudly about themselves or what they have.
  Speaker: The person who boasts.
  Topic: What they boast about.
  Medium: The text or channel carrying the boast.
  Message: The proud claim they make.
  Expressor: The tone or gesture that shows off.
Breaking_apart:
  is: Something that was whole falls to pieces.
  Whole: The thing that breaks.
  Pieces: The bits it breaks into.
Breaking_off:
  is: A piece snaps away from a larger thing.
  Subpart: The piece that comes away.
  Whole: The thing it comes away from.
Breaking_out_captive:
  is: Someone helps a captive escape from where they are held.
  Agent: The person who frees the captive.
  Theme: The captive who gets out.
  Location_of_confinement: The place where the captive was held.
Breathing:
  is: Someone draws air in or lets it out.
  Agent: The one who breathes.
  Air: The air or gas breathed.
Bringing:
  is: Someone or something carries a load along to another place.
  Agent: The person who takes it along.
  Goal: Where the load ends up.
  Source: Where the load starts out.
  Path: The route it is carried along.
  Theme: The person or thing carried.
  Area: The region it is carried around in.
  Carrier: The vehicle or other thing bearing the load.
  Constant_location: Where the load rests while being carried.
Building:
  is: Someone puts parts together to make something.
  Agent: The person who builds.
  Components: The parts or materials used.
  Created_entity: The thing that gets built.
Building_subparts:
  is: A room or other space within a building is mentioned.
  Building_part: The room or space itself.
Buildings:
  is: A house, hotel or other building is mentioned.
  Building: The structure being mentioned.
Bungling:
  is: Someone spoils something by doing it badly.
  Agent: The person who makes a mess of it.
  Patient: The thing that is spoiled.
  Action: The task that is done badly.
  Area: The field in which they go wrong.
Burying:
  is: Someone puts something under the ground or covers it over.
  Agent: The person who buries it.
  Theme: The thing or body buried.
  Goal: The place where it is buried.
  Cause: The event or force that covers it.
Business_closure:
  is: A business shuts down for good.
  Entity: The business that shuts down.
Businesses:
  is: A company, shop or other business is mentioned.
  Business: The firm being mentioned.
  Product: What the firm makes or sells.
  Proprietor: The person who owns the firm.
  Business_name: What the firm is called.
  Service_provider: The person who serves its customers.
Cache:
  is: A supply of something is hidden away for later.
  Cache: The hidden store itself.
  Resource: The things hidden away.
  Use: What they are being saved for.
  Possessor: The one who keeps the store.
Calendric_unit:
  is: A calendar or clock period, such as a day, is mentioned.
  Relative_time: Which one is meant, such as last or next.
  Whole: The longer period it falls within.
  Unit: The day, year or other period.
  Count: How many such periods there are.
  Salient_event: The event the period is known for.
  Landmark_period: The period it is reckoned from.
  Trajector_event: The event that happens in the period.
Candidness:
  is: Someone speaks openly and honestly, or holds back.
  Speaker: The person who is frank or evasive.
  Message: What they say frankly or evasively.
  Topic: The subject they speak about.
  Medium: The text or channel carrying their words.
Capability:
  is: Someone or something is able or unable to do something.
  Entity: The one that has or lacks the ability.
  Event: What they can or cannot do.
  Relevant_feature: The quality that gives them the ability.
Capacity:
  is: Something can hold or serve a certain number or amount.
  Entity: The thing that has the room.
  Theme: The people or things it can take.
Capital_stock:
  is: Shares give someone part ownership of a company.
  Stock: The shares being mentioned.
  Type: The class of shares, such as preferred.
  Shareholder: The one who owns the shares.
  Issuer: The company the shares are in.
  Amount: How many shares there are.
Cardinal_numbers:
  is: A number says how many of something there are.
  Number: The figure that is given.
  Entity: The things being counted.
  Unit: The measure being counted, such as miles.
  Precision: How exact the figure is.
  Multiplier: The number that multiplies it, as in two hundred.
  Composite_number: The full figure made of several number words.
Carry_goods:
  is: A shop or dealer keeps certain goods available for sale.
  Distributor: The shop or dealer stocking them.
  Goods: The products kept in stock.
Catastrophe:
  is: Something very bad happens to someone or something.
  Undesirable_event: The disaster or misfortune.
  Patient: The one who suffers it.
Catching_fire:
  is: Something ignites and starts to burn.
  Fire: The blaze that breaks out.
  Fuel: The thing that starts burning.
Categorization:
  is: Someone thinks of something as being of a certain kind.
  Cognizer: The person who classes it.
  Item: The thing being classed.
  Category: The kind it is taken to be.
  Criteria: The features used to class it.
Causation:
  is: One thing makes another thing happen.
  Cause: The event or condition responsible.
  Affected: The person or thing it happens to.
  Effect: What happens as a result.
  Actor: The one whose action brings it about.
Causation_scenario:
  is: Something brings about one outcome and so rules out another.
  Cause: The thing that settles the outcome.
  Effect: The outcome that comes about.
  Averted_situation: The outcome that does not come about.
Cause_bodily_experience:
  is: Someone or something produces a physical sensation in a body.
  Agent: The person who produces the sensation.
  Experiencer: The one who feels it.
  Body_part: The part where it is felt.
  Cause: The thing that produces the sensation.
  Subregion_bodypart: The exact spot on that part.
Cause_change:
  is: Someone or something makes a thing different.
  Agent: The person who makes the change.
  Initial_category: The kind of thing it was before.
  Final_category: The kind of thing it is turned into.
  Final_value: The level or quality after the change.
  Initial_value: The level or quality before the change.
  Attribute: The feature that is altered.
  Entity: The thing that is altered.
  Cause: The event or force behind the change.
Cause_change_of_consistency:
  is: Someone or something makes a substance thicker, thinner, harder or softer.
  Patient: The substance whose texture is changed.
  Agent: The person who changes the texture.
  Cause: The event or force changing the texture.
  Change_agent: The ingredient added to change it.
  Hot_cold_source: The thing supplying heat or cold.
Cause_change_of_phase:
  is: Someone or something makes a substance melt, freeze or evaporate.
  Agent: The person who melts or freezes it.
  Patient: The substance that is melted or frozen.
  Cause: The event or force that melts or freezes it.
  Hot_cold_source: The thing supplying heat or cold.
Cause_change_of_position_on_a_scale:
  is: Someone or something makes an amount go up or down.
  Agent: The person who raises or lowers it.
  Attribute: The quantity raised or lowered.
  Item: The thing whose quantity is changed.
  Cause: The event or force that moves the amount.
  Difference: How much it is changed by.
  Value_1: The level before the change.
  Value_2: The level after the change.
Cause_change_of_strength:
  is: Someone or something makes a thing stronger or weaker.
  Agent: The person who strengthens or weakens it.
  Patient: The thing made stronger or weaker.
  Cause: The event or force changing its strength.
Cause_emotion:
  is: Someone's behavior offends or otherwise stirs another person's feelings.
  Agent: The person who stirs the feeling.
  Experiencer: The person whose feelings are stirred.
  Event: The act or remark that stirs them.
Cause_expansion:
  is: Someone or something makes a thing bigger or smaller.
  Agent: The person who changes its size.
  Item: The thing enlarged or shrunk.
  Cause: The event or force changing its size.
  Initial_size: How big it was before.
  Result_size: How big it is afterward.
  Size_change: How much bigger or smaller it gets.
  Elapsed_time: How long the change takes.
Cause_fluidic_motion:
  is: Someone or something makes a liquid flow, spray or spill.
  Agent: The person who sets the liquid moving.
  Cause: The force that sets the liquid moving.
  Fluid: The liquid or gas that is moved.
  Source: Where the liquid comes from.
  Goal: Where the liquid ends up.
  Path: The route the liquid takes.
  Area: The space the liquid spreads around.
Cause_harm:
  is: Someone or something physically hurts a person or animal.
  Agent: The person who inflicts the injury.
  Victim: The one who gets hurt.
  Body_part: The part that is hurt.
  Cause: The thing or event inflicting the injury.
  Subregion_bodypart: The exact spot on the hurt part.
Cause_impact:
  is: Someone or something makes one object hit another.
  Impactee: The object that gets hit.
  Impactor: The object driven against it.
  Impactors: The objects knocked together.
  Agent: The person who makes them hit.
  Cause: The event that makes them hit.
  Force: How hard the blow is.
Cause_motion:
  is: Someone or something makes a thing move, as by pushing or throwing.
  Agent: The person who pushes or throws.
  Theme: The thing made to move.
  Source: Where it starts from.
  Path: The route it is sent along.
  Goal: Where it ends up.
  Area: The space it is moved around in.
  Cause: The force that makes it move.
  Result: The state it ends up in.
  Initial_state: The state it was in before moving.
Cause_proliferation_in_number:
  is: Someone or something makes things grow in number.
  Agent: The person who multiplies them.
  Attribute: The count that is made to grow.
  Set: The things that become more numerous.
  Cause: The event or force that multiplies them.
  Difference: How many more there are.
  Initial_number: How many there were before.
  Final_number: How many there are afterward.
  Final_state: The condition they end up in.
Cause_temperature_change:
  is: Someone or something makes a thing hotter or colder.
  Agent: The person who heats or cools it.
  Item: The thing heated or cooled.
  Cause: The event or force heating or cooling it.
  Hot_Cold_source: The thing supplying heat or cold.
  Temperature_goal: The temperature it is brought to.
  Temperature_change: How much warmer or cooler it is made.
  Temperature_start: The temperature it had before.
Cause_to_amalgamate:
  is: Someone combines separate things into one.
  Agent: The person who combines them.
  Whole: The single thing that results.
  Parts: All the things being combined.
  Part_1: The first thing being combined.
  Part_2: The thing it is combined with.
Cause_to_be_dry:
  is: Someone or something takes the moisture out of a thing.
  Agent: The person who dries it.
  Dryee: The thing being dried.
  Cause: The sun, wind or other drying force.
  Temperature: The heat at which it is dried.
Cause_to_be_included:
  is: Someone or something adds an item to a group.
  Agent: The person who adds it.
  Existing_member: What was already in the group.
  New_member: The item being added.
  Group: The collection it is added to.
  Cause: The event that gets it added.
Cause_to_be_sharp:
  is: Someone or something makes an edge sharper or blunter.
  Agent: The person who sharpens or blunts it.
  Patient: The blade or point affected.
  Cause: The thing that sharpens or blunts it.
Cause_to_be_wet:
  is: Someone or something makes a thing wet.
  Agent: The person who wets it.
  Liquid: What it is wetted with.
  Patient: The thing that gets wet.
  Cause: The rain or other force wetting it.
Cause_to_burn:
  is: Someone or something makes a thing burn.
  Agent: The person who burns it on purpose.
  Flammables: The things being burned.
  Cause: The event or force that makes them burn.
  Actor: The one whose action leads to the burning.
Cause_to_continue:
  is: Someone or something keeps a process or condition going.
  Agent: The person who keeps it going.
  Process: The activity that is kept going.
  State: The condition that is kept unchanged.
  Cause: The thing that keeps it going.
Cause_to_end:
  is: Someone or something puts a stop to a process or condition.
  Process: The activity that is stopped.
  Agent: The person who ends it.
  Cause: The event or force that ends it.
  State: The condition that is ended.
Cause_to_experience:
  is: Someone deliberately makes another feel something, such as fear or amusement.
  Agent: The person who sets out to cause the feeling.
  Experiencer: The person made to feel it.
  Resulting_action: What the feeling drives them to do.
Cause_to_fragment:
  is: Someone or something breaks a thing into pieces.
  Agent: The person who breaks it.
  Whole_patient: The thing that is broken up.
  Pieces: The bits it is broken into.
  Cause: The event or force that breaks it.
  Resistant_surface: The hard thing it is smashed against.
Cause_to_land:
  is: Someone brings an aircraft down onto a surface.
  Vehicle: The aircraft being landed.
  Goal: The place where it touches down.
  Operator: The pilot who lands it.
Cause_to_make_noise:
  is: Someone or something makes an object give out a sound.
  Agent: The person who sounds it.
  Sound_maker: The bell, horn or other object sounded.
  Cause: The force that makes it sound.
Cause_to_make_progress:
  is: Someone improves something or moves it to a more advanced stage.
  Project: The thing being improved.
  Agent: The one who improves it.
Cause_to_move_in_place:
  is: Someone or something makes a thing shake, rock or spin where it is.
  Theme: The thing shaken or spun.
  Agent: The person who shakes or spins it.
  Bodypart_of_agent: The body part used to move it.
  Cause: The force that shakes or spins it.
  Periodicity: How often the movement repeats.
  Fixed_location: The point it moves around.
  Angle: How far it is turned.
Cause_to_perceive:
  is: Someone or something shows a thing so that others notice it.
  Agent: The person who shows it on purpose.
  Phenomenon: The thing being shown.
  Perceiver: The person it is shown to.
  Actor: The one whose behavior reveals it.
  Entity: The thing that displays a quality.
  Medium: The picture or text that shows it.
Cause_to_resume:
  is: Someone or something gets a stopped process going again.
  Agent: The person who restarts it.
  Process: The thing being restarted.
  Hiatus: The break before it restarts.
  Cause: The event that restarts it.
Cause_to_rot:
  is: Someone or something makes a thing decay.
  Agent: The person who makes it decay.
  Patient: The thing made to decay.
  Cause: The damp or other force rotting it.
Cause_to_start:
  is: Something sparks off a new process, feeling or situation.
  Cause: The thing that sparks it off.
  Effect: The thing that begins as a result.
Cause_to_wake:
  is: Someone or something wakes a sleeper.
  Sleeper: The one who is woken.
  Agent: The person who wakes them.
  Cause: The noise or event that wakes them.
  Sleep_state: The sleep they are woken from.
Ceasing_to_be:
  is: Something disappears and no longer exists.
  Entity: The thing that disappears.
Certainty:
  is: Someone is sure or unsure that something is true.
  Cognizer: The person who is sure or doubtful.
  Topic: The subject they are sure or unsure about.
  Content: The claim they trust or doubt.
  Expressor: The look or tone showing confidence or doubt.
Change_accessibility:
  is: Someone blocks or opens the way to a place.
  Agent: The one who blocks or opens the way.
  Useful_location: The place people want to reach.
  Portal: The entrance or route affected.
  Theme: The people or things kept out or let in.
Change_direction:
  is: Someone or something turns while moving.
  Theme: The one that turns.
  Direction: The way it heads after turning.
  Angle: How sharply it turns.
Change_event_duration:
  is: Someone or something makes an event last a longer or shorter time.
  Agent: The person who extends or shortens it.
  Event: The thing extended or cut short.
  Cause: The circumstance that extends or shortens it.
  New_duration: How long it now lasts.
  Initial_duration: How long it was going to last.
Change_event_time:
  is: Someone or something moves an event earlier or later.
  Agent: The person who reschedules it.
  Cause: The circumstance that shifts its timing.
  Event: The thing delayed or brought forward.
  Destination_event: The occasion it is moved to.
  Destination_time: The new time for it.
  Interval: How far in time it is moved.
  Landmark_time: The time it is moved from.
Change_of_consistency:
  is: A substance becomes thicker, thinner, harder or softer.
  Patient: The substance whose texture changes.
Change_of_leadership:
  is: A leader is put into power or removed from it.
  Selector: The people who install or remove the leader.
  Old_leader: The person who loses power.
  New_leader: The person who gains power.
  Role: The office that changes hands.
  Old_order: The regime that is replaced.
  Function: The work the leader is chosen to do.
  Body: The organization the leader serves in.
Change_of_phase:
  is: A substance melts, freezes, evaporates or condenses.
  Patient: The substance that changes form.
Change_of_phase_scenario:
  is: A substance passes between solid, liquid and gas, with or without help.
  Patient: The substance passing between forms.
Change_of_quantity_of_possession:
  is: Someone ends up with more or less of something.
  Owner: The one who gains or loses.
  Possession: The thing gained or lost.
Change_of_temperature:
  is: Something gets hotter or colder.
  Item: The thing that warms or cools.
  Temperature: The level of heat that changes.
  Initial_temperature: How warm it was before.
  Final_temperature: How warm it is afterward.
  Temperature_change: How much it warms or cools.
  Hot_cold_source: The thing supplying heat or cold.
Change_operational_state:
  is: Someone or something switches a device on or off.
  Device: The machine switched on or off.
  Agent: The person who switches it.
  Cause: The event that switches it.
Change_position_on_a_scale:
  is: An amount or level goes up or down.
  Attribute: The quantity that rises or falls.
  Item: The thing whose level changes.
  Difference: How much it rises or falls.
  Final_value: The level it ends at.
  Initial_value: The level it starts at.
  Value_range: The limits it moves between.
  Initial_state: The condition it was in before.
  Final_state: The condition it is in afterward.
  Correlated_variable: Another quantity it changes along with.
  Initial_correlate: The starting point of that other quantity.
  Final_correlate: The end point of that other quantity.
Change_post-state:
  is: Things are in a new state after a change.
Change_posture:
  is: Someone moves into a new position, such as sitting or kneeling.
  Protagonist: The person who shifts position.
  Point_of_contact: The body part that takes their weight.
Change_resistance:
  is: Someone or something makes a thing better able to withstand force.
  Agent: The person who braces it.
  Patient: The thing being braced.
  Cause: The thing that toughens it.
  Attack: The force it must withstand.
Change_tool:
  is: Someone switches from using one thing to using another.
  Agent: The person who switches.
  Tools: The things they switch between.
  Old_tool: The thing they stop using.
  New_tool: The thing they start using.
Chaos:
  is: A place or situation is in disorder, or in good order.
  Entity: The thing that is orderly or disordered.
  State: The condition of order or disorder.
Chatting:
  is: People talk casually with each other.
  Interlocutors: All the people chatting.
  Interlocutor_1: The talker mentioned first.
  Interlocutor_2: The person they chat with.
  Means_of_communication: The phone or other channel they use.
Chemical-sense_description:
  is: Something has a certain smell or taste.
  Perceptual_source: The thing smelled or tasted.
  Sensory_attribute: The smell or taste being described.
Chemical_potency:
  is: A drug or chemical is strong or weak.
  Chemical_entity: The substance whose strength is described.
  Degree: How strong it is.
Choosing:
  is: Someone picks one option from several.
  Cognizer: The person who picks.
  Chosen: The option that is picked.
  Possibilities: The options to pick from.
  Larger_purpose: The wider aim the choice serves.
  Contrast: The option passed over.
Circumscribed_existence:
  is: Something is found only in certain places, times or conditions.
  Entity: The thing that is found.
  Time: When it is found.
  Place: Where it is found.
  Circumstances: The conditions under which it is found.
Citing:
  is: An official gives someone a ticket or an order to appear in court.
  Defendant: The person who gets the ticket.
  Authority: The official who issues it.
  Charges: The offense they are accused of.
  Court: The court they must attend.
  Fine: The sum they must pay.
Claim_ownership:
  is: Someone says that something belongs to them.
  Claimant: The person who says it is theirs.
  Property: The thing they say is theirs.
Clemency:
  is: Someone in power shows mercy to a convicted person.
  Offender: The person shown mercy.
  Crime: The offense they were convicted of.
  Executive_authority: The leader who grants mercy.
Closure:
  is: Someone opens or closes a container or piece of clothing.
  Containing_object: The thing opened or closed.
  Agent: The person who opens or closes it.
  Fastener: The zip, lid or other thing holding it shut.
  Container_portal: The opening that is covered or uncovered.
  Enclosed_region: The space that is shut in.
  Manipulator: The hand or tool working the fastening.
Clothing:
  is: A piece of clothing or an outfit is mentioned.
  Garment: The thing that is worn.
  Wearer: The person who has it on.
  Style: The cut or fashion of it.
Clothing_parts:
  is: A part of a garment, such as a sleeve, is mentioned.
  Subpart: The sleeve, collar or other part.
  Clothing: The garment it belongs to.
  Wearer: The person who has the garment on.
Co-association:
  is: People are linked by belonging to the same workplace or group.
  Participant1: The person described as a colleague or fellow.
  Participants: All the people who are linked.
  Participant2: The person whose colleague they are.
  Institution: The group they both belong to.
Cogitation:
  is: Someone thinks about something for a while.
  Cognizer: The person doing the thinking.
  Topic: What they think about.
Cognitive_connection:
  is: Two ideas or matters are seen as related.
  Concept_1: The idea mentioned first.
  Concept_2: The idea it is linked to.
  Concepts: The linked ideas together.
  Point_of_view: The standpoint from which they seem linked.
Cognitive_impact:
  is: Something strikes a person and makes an impression on them.
  Phenomenon: The thing that makes the impression.
  Experiencer: The person it strikes.
  Judgment: How it seems to them.
Coincidence:
  is: Something happens by chance rather than by plan.
  State_of_affairs: The thing that happens by chance.
Collaboration:
  is: People or groups work together on something.
  Partner_1: The partner mentioned first.
  Partner_2: The one they work with.
  Undertaking: The project they share.
  Partners: All those working together.
Collocation_image_schema:
  is: Something is at the same spot as something else.
  Profiled_region: The spot they share.
  Ground: The thing that marks the spot.
Colonization:
  is: People move into a new land and settle it.
  Colonists: The people who settle.
  Homeland: The land they come from.
  New_area: The land they settle.
Color:
  is: Something has a certain color.
  Entity: The thing that has the color.
  Color: The hue it has.
  Comparand: The thing its color is likened to.
  Color_qualifier: The word narrowing the shade, such as pale.
Color_qualities:
  is: A color is described as bright, pale, dark or the like.
  Color: The hue being described.
  Described_entity: The thing that has that shade.
Come_down_with:
  is: Someone catches a disease and falls ill.
  Protagonist: The person who falls ill.
  Disease: The illness they catch.
Come_into_effect:
  is: A law, rule or agreement starts to apply.
  Binding_principle: The law or rule that starts applying.
  Initial_subevent: The first step that marks its start.
Come_together:
  is: People or animals gather in one place.
  Individuals: The ones who gather.
  Configuration: The crowd or shape they form.
  Party_1: The first of those who meet.
  Party_2: The one they meet up with.
Coming_to_be:
  is: Something new forms or starts to exist.
  Entity: The thing that comes about.
Coming_to_believe:
  is: Someone reaches a conclusion, often by reasoning from evidence.
  Cognizer: The person who works it out.
  Evidence: The facts that lead them there.
  Content: The conclusion they reach.
  Topic: What the conclusion is about.
  Means: What they do to work it out.
  Medium: The text where the conclusion appears.
Coming_up_with:
  is: Someone thinks up a plan, design or idea.
  Cognizer: The person who thinks it up.
  Idea: The thing thought up.
  Amount_of_progress: How far the idea has been developed.
  Location_of_appearance: Where the idea first shows up.
Commemorative:
  is: A day or thing is dedicated to honoring someone or something.
  Honored_entity: The person or event being honored.
  Dedicated_type: The kind of thing dedicated, such as a day.
  Dedicated_entity: The particular day or thing dedicated.
Commerce_buy:
  is: Someone gets something by paying for it.
  Buyer: The one who makes the purchase.
  Goods: The thing that is bought.
  Seller: The one it is bought from.
Commerce_collect:
  is: A seller charges or takes in money for goods or services.
  Buyer: The one who is charged.
  Goods: What the charge is for.
  Money: The sum taken in.
  Rate: The charge for each unit.
  Seller: The one who takes in the money.
Commerce_goods-transfer:
  is: Goods pass from seller to buyer as part of a sale.
  Buyer: The one who receives the goods.
  Goods: The things that change hands.
  Money: The sum given in return.
  Seller: The one who hands over the goods.
  Exchangers: The buyer and seller together.
Commerce_money-transfer:
  is: Money passes from buyer to seller as part of a sale.
  Buyer: The one who hands over the money.
  Goods: The things given in return.
  Money: The sum that changes hands.
  Seller: The one who receives the money.
  Exchangers: The buyer and seller together.
Commerce_pay:
  is: Someone hands over money for goods or services.
  Buyer: The one who pays.
  Goods: What the payment is for.
  Money: The sum that is paid.
  Rate: The amount paid for each unit.
  Seller: The one who gets paid.
Commerce_scenario:
  is: Buyers and sellers trade goods at a price.
  Buyer: The side that wants the goods.
  Seller: The side that offers the goods.
  Money: The price of the goods.
  Goods: The things being traded.
Commerce_sell:
  is: Someone gives up something in return for money.
  Buyer: The one it is sold to.
  Goods: The thing that is sold.
  Seller: The one who makes the sale.
  Relay: The go-between the sale passes through.
Commercial_transaction:
  is: A buyer and a seller complete an exchange of money for goods.
  Buyer: The side that pays.
  Goods: The things exchanged for money.
  Money: The sum exchanged for the goods.
  Seller: The side that supplies the goods.
Commitment:
  is: Someone promises or threatens to do something.
  Speaker: The person who gives their word.
  Addressee: The person promised or threatened.
  Message: What they say they will do.
  Topic: What the promise is about.
  Medium: The text or channel carrying the promise.
Committing_crime:
  is: Someone does something that is against the law.
  Perpetrator: The person who breaks the law.
  Crime: The illegal act they carry out.
Commonality:
  is: Two or more things have something in common.
  Entities: All the things that are alike.
  Commonality: The feature they share.
  Entity_1: The thing mentioned first.
  Entity_2: The thing it shares the feature with.
Communicate_categorization:
  is: Someone describes something as being of a certain kind.
  Speaker: The person giving the description.
  Category: What it is described as.
  Item: The thing being described.
  Medium: The text or channel carrying the description.
  Criteria: The grounds for describing it that way.
Communication:
  is: Someone gets a message across to others.
  Communicator: The one who sends the message.
  Message: What is said or conveyed.
  Topic: What the message is about.
  Medium: The text or channel carrying the message.
  Amount_of_information: How much is conveyed.
  Quote: The exact words used.
Communication_manner:
  is: Someone speaks in a particular way, such as whispering or shouting.
  Speaker: The person who speaks that way.
  Addressee: The person spoken to.
  Message: What is whispered, shouted or otherwise said.
  Topic: What they speak about.
Communication_means:
  is: Someone sends a message by phone, radio or similar equipment.
  Communicator: The person who sends the message.
  Addressee: The person it is sent to.
  Message: What the message says.
  Topic: What the message is about.
  Means: The equipment or method used to send it.
Communication_noise:
  is: Someone says something with a sound such as a groan or scream.
  Speaker: The person who makes the sound.
  Message: What is said with the sound.
  Topic: What they speak about.
  Voice: The voice that makes the sound.
Communication_response:
  is: Someone answers what another person said or asked.
  Speaker: The person who answers.
  Addressee: The person who gets the answer.
  Message: What is said in reply.
  Topic: What the reply is about.
  Trigger: The question or remark being answered.
Commutation:
  is: Someone in power replaces a punishment with a lighter one.
  Executive_authority: The leader who reduces the sentence.
  Original_punishment: The sentence first given.
  Offender: The person whose sentence is reduced.
  New_punishment: The lighter sentence that replaces it.
Commutative_process:
  is: Someone adds or multiplies numbers.
  Term1: The number mentioned first.
  Term2: The number added to or multiplied with it.
  Terms: All the numbers added or multiplied.
  Calculator: The person doing the calculation.
Commutative_statement:
  is: The sum or product of some numbers is stated.
  Term1: The first number in the sum or product.
  Term2: The second number in the sum or product.
  Terms: All the numbers in the sum or product.
Compatibility:
  is: Things go well together or clash with each other.
  Item_1: The thing mentioned first.
  Item_2: The thing it fits or clashes with.
  Items: The things that fit or clash.
  Parameter: The respect in which they fit or clash.
Competition:
  is: People or teams take part in a contest against each other.
  Participant_1: The competitor mentioned first.
  Participant_2: The opponent they face.
  Participants: All the competitors together.
  Competition: The game or contest they are in.
  Prize: What they hope to win.
Complaining:
  is: Someone says they are unhappy about something.
  Complainer: The person voicing displeasure.
  Complaint: What they say is wrong.
  Topic: The subject they are unhappy about.
  Medium: The text or channel carrying the complaint.
Completeness:
  is: Something has all of its parts, or lacks some.
  Whole: The thing that is complete or incomplete.
Compliance:
  is: Someone or something follows a rule or breaks it.
  Protagonist: The person who follows or breaks the rule.
  Act: The action measured against the rule.
  State_of_affairs: The situation measured against the rule.
  Norm: The rule, law or standard.
Concessive:
  is: One point is admitted while another is asserted in spite of it.
  Conceded_state_of_affairs: The point that is admitted.
  Topic: The subject both points concern.
  Main_assertion: The point that holds anyway.
Condition_symptom_relation:
  is: An illness shows itself through certain signs.
  Patient: The person who has the illness.
  Medical_condition: The illness behind the signs.
  Symptom: The sign the illness produces.
  Extent: How strongly or widely the sign appears.
  Influence: The way the illness affects the sign.
Conditional_occurrence:
  is: Something will happen if a condition is met.
  Profiled_possibility: The condition that may be met.
  Consequence: What happens if it is met.
  Pragmatic_marker: A word signalling the speaker's stance on the condition.
Conditional_scenario:
  is: Things turn out one way if a condition holds, and another if not.
  Profiled_possibility: The case where the condition holds.
  Opposite_possibility: The case where it does not hold.
  Consequence: What follows if it holds.
  Anti_consequence: What follows if it does not hold.
Conduct:
  is: Someone behaves in a certain way.
  Agent: The person whose behavior is described.
  Manner: The way they behave.
  Affected_party: The person they behave that way toward.
Conferring_benefit:
  is: Someone or something does good for another.
  Benefactor: The one who provides the advantage.
  Beneficiary: The one who is better off.
  Beneficial_situation: The circumstance that does the good.
  Subset: The part of the group that gains most.
Confronting_problem:
  is: Someone faces up to a problem.
  Issue: The problem being faced.
  Agent: The person facing it.
Connecting_architecture:
  is: A door, stairway or similar feature links spaces in a building.
  Part: The door, stairway or other link.
  Connected_locations: The spaces it links.
Connectors:
  is: Something used for fastening, such as rope or glue, is mentioned.
  Connector: The thing that does the fastening.
  Connected_item: The thing it holds.
  Fixed_location: The place it is anchored to.
Conquering:
  is: Someone takes control of a place or people by force.
  Conqueror: The one who takes control.
  Theme: The place or people taken over.
Contact_image_schema:
  is: Something is touching the surface of something else.
  Profiled_region: The area where they touch.
  Ground: The thing being touched.
Contacting:
  is: Someone gets in touch with another person.
  Communicator: The person who gets in touch.
  Addressee: The person they reach.
  Address: The number or address used.
  Communication: The message they pass on.
  Topic: What they get in touch about.
  Intermediary: The go-between who relays the message.
Container_focused_placing:
  is: A container or surface gets filled or covered with something.
  Agent: The person who fills or covers it.
  Theme: What is put in or on it.
  Goal: The container or surface being filled.
  Cause: The force that fills or covers it.
Container_focused_removing:
  is: A container or surface gets emptied or cleared of something.
  Agent: The person who empties it.
  Theme: What is taken out or off.
  Source: The container or surface being cleared.
  Cause: The force that empties it.
Containers:
  is: A box, bottle or other object for holding things is mentioned.
  Container: The object that holds things.
  Contents: What is inside it.
  Construction: The way it is made.
  Owner: The person it belongs to.
Containing:
  is: Something holds other things inside it.
  Container: The thing that does the holding.
  Contents: The things held inside.
Containment_scenario:
  is: Things can enter, stay in or leave an enclosed space.
  Container: The thing that encloses the space.
  Interior: The space inside it.
  Contents: The things in that space.
  Portal: The opening for getting in or out.
Contingency:
  is: How one thing turns out depends on another.
  Outcome: The thing that could go different ways.
  Determinant: The factor that settles it.
Continued_state_of_affairs:
  is: A situation still holds at a certain time.
  State_of_affairs: The situation that has not changed.
  Reference_occasion: The time at which it still holds.
Contrary_circumstances:
  is: Something happens despite conditions working against it.
  Event: The thing that happens anyway.
  Adversity: The difficulty that fails to stop it.
  Contrary_circumstances: The conditions that made it unlikely.
Contrition:
  is: Someone feels sorry for something they did.
  Experiencer: The person who is sorry.
  Action: The deed they regret.
  Expressor: The look or gesture showing regret.
  Emotional_state: The feeling of guilt they have.
  Authenticity: How sincere the regret is.
Control:
  is: One thing determines how another behaves or turns out.
  Controlling_entity: The person or thing that has control.
  Dependent_entity: The person or thing under control.
  Controlling_variable: The changing factor that has control.
  Dependent_situation: The state of affairs under control.
  Dependent_variable: The amount or setting under control.
  Controlling_situation: The state of affairs that has control.
  Degree: How complete the control is.
Controller_object:
  is: A switch, button or similar part operates a device.
  Control: The switch or button itself.
  Controlled_entity: The device it operates.
Convey_importance:
  is: Someone stresses that a point matters.
  Speaker: The person who stresses it.
  Message: The point being stressed.
  Medium: The text or channel that stresses it.
Convoy:
  is: Several vehicles travel together as a group.
  Vehicles: The trucks or ships in the group.
  Convoy: The travelling group as a whole.
  Cargo: The load they carry.
  Support: The escort or help that goes with them.
Cooking_creation:
  is: Someone makes a dish or meal.
  Cook: The person who prepares it.
  Produced_food: The dish or meal that results.
  Heating_instrument: The oven or other appliance used.
  Ingredients: The foods it is made from.
Corporal_punishment:
  is: Someone is beaten as a punishment.
  Agent: The person who gives the beating.
  Evaluee: The person being punished.
  Reason: What they are punished for.
Correctness:
  is: A piece of information is right or wrong.
  Information: The claim judged right or wrong.
  Source: The person or text it comes from.
  Communicative_act: The act of saying it.
  Topic: What they are right or wrong about.
Corroding:
  is: A material rusts or is slowly eaten away.
  Patient: The thing that rusts.
Corroding_caused:
  is: Someone or something makes a material rust or eats it away.
  Patient: The thing being eaten away.
  Cause: The acid, damp or other force at work.
  Agent: The person who makes it corrode.
Cotheme:
  is: Someone follows, leads or goes along with another who is moving.
  Theme: The one who follows, leads or escorts.
  Cotheme: The one followed, led or escorted.
  Source: Where they start from.
  Path: The route they take.
  Goal: Where they end up.
  Area: The space they move around in.
  Road: The street or track they use.
  Direction: The way they are heading.
  Following_distance: How far apart they stay.
Counterattack:
  is: Someone who was attacked strikes back.
  Victim: The first attacker, now under attack.
  Assailant: The one who strikes back.
Court_examination:
  is: A lawyer questions a witness in court.
  Questioner: The lawyer asking the questions.
  Witness: The person who must answer.
Craft:
  is: A skilled line of work is practised as an art or science.
  Activity: The work that takes skill.
  Practitioner: The person who does that work.
  Culture: The society whose tradition it is.
Create_physical_artwork:
  is: Someone makes a painting, sculpture or other work of art.
  Creator: The artist who makes it.
  Representation: The artwork that is made.
  Location_of_representation: The surface or place it is made on.
  Reference: The model the artist works from.
Create_representation:
  is: Someone makes a picture or likeness of a person or thing.
  Creator: The person who makes the likeness.
  Represented: The person or thing portrayed.
  Representation: The picture or figure that results.
  Depictive_of_represented: How the subject appears in it.
  Reference: The model the artist works from.
Creating:
  is: Someone or something brings a new thing into existence.
  Created_entity: The new thing produced.
  Cause: The event or force that produces it.
  Creator: The person who produces it.
Crime_scenario:
  is: A crime is committed and the authorities pursue someone for it.
  Suspect: The person thought to have done it.
  Perpetrator: The person who really did it.
  Crime: The illegal act committed.
  Charge: The formal accusation made.
  Authorities: The officials who handle the case.
Criminal_investigation:
  is: Officials look into a possible crime.
  Investigator: The one looking into it.
  Incident: The event being looked into.
  Suspect: The person under suspicion.
Criminal_process:
  is: An accused person goes through arrest, trial and judgment.
  Court: The body that hears the case.
  Defendant: The person on trial.
  Judge: The official who runs the trial.
  Prosecution: The lawyers trying to prove guilt.
  Charges: The formal accusations made.
  Defense: The lawyers acting for the accused.
  Jury: The citizens who decide on guilt.
  Offense: The illegal act the case concerns.
  Authorities: The police or other officials involved.
  Suspect: The person thought to have done it.
  Witness: The person who gives evidence.
Cure:
  is: Someone or something treats or heals an illness or injury.
  Healer: The person who gives the care.
  Patient: The one being treated.
  Affliction: The illness or injury treated.
  Treatment: The procedure used to heal it.
  Medication: The drug used to heal it.
  Body_part: The part being treated.
Custom:
  is: A person or community has a usual way of doing things.
  Behavior: The thing usually done.
  Protagonist: The people who usually do it.
  Society: The community where it is usual.
Cutting:
  is: Someone divides something into pieces with a blade.
  Agent: The person who cuts.
  Item: The thing being cut.
  Pieces: The slices or bits that result.
Cycle_of_existence_scenario:
  is: Something comes into being, lasts a while and then ends.
  Entity: The thing that begins and ends.
Cycle_of_life_and_death:
  is: A living thing is born, lives and dies.
  Protagonist: The one whose life it is.
Damaging:
  is: Someone or something harms an object without destroying it.
  Agent: The person who does the damage.
  Patient: The thing that is damaged.
  Cause: The event or force doing the damage.
  Character_of_end_state: How serious or lasting the damage is.
Daring:
  is: Someone is bold enough to do something risky.
  Agent: The person who takes the risk.
  Action: The risky thing they do.
Dead_or_alive:
  is: Someone is described as living or as dead.
  Protagonist: The one who is living or dead.
  Figure: The body or form seen as living or dead.
Death:
  is: A person or other living thing dies.
  Protagonist: The one who dies.
  Maleficiary: The one left worse off by the death.
Deception_end:
  is: An attempt to fool someone ends in success or failure.
  Victim: The person who was to be fooled.
  Deceiver: The person who tried to fool them.
  Phenomenon: The false idea that was put forward.
  Topic: What the trick was about.
Deception_scenario:
  is: Someone sets out to make another believe something false.
  Victim: The person meant to be fooled.
  Deceiver: The person behind the trick.
  Phenomenon: The false idea being put forward.
  Topic: What the trick is about.
Deception_success:
  is: Someone succeeds in fooling another person.
  Deceiver: The person whose trick works.
  Victim: The person who is fooled.
  Topic: What they are fooled about.
  Phenomenon: The false idea they accept.
Deciding:
  is: Someone makes up their mind about something.
  Cognizer: The person who decides.
  Decision: What they settle on.
  Possibilities: The options they weigh.
  Circumstance: The situation in which they decide.
Defending:
  is: Someone protects a person or place against an attack.
  Defender: The one who fights off the attack.
  Assailant: The one who attacks.
  Victim: The person or place being protected.
  Location_of_assailant: Where the attacker strikes from.
Degree:
  is: A word shows how strongly a quality applies, as in dirt poor.
  Gradable_attribute: The quality being intensified.
Degree_of_processing:
  is: A material is raw or has been refined to some extent.
  Material: The stuff that is raw or refined.
  Alterant: The thing used to treat it.
Delimitation_of_diversity:
  is: Things vary from one extreme to another.
  Item: The things that vary.
  Variable: The quality in which they vary.
  Limit1: The extreme the range starts from.
  Limit2: The extreme the range goes to.
  Limits: Both ends of the range together.
Delimited_state_scenario:
  is: A condition begins, holds for a time and then ends.
  Duration: How long the condition holds.
  State: The condition that comes and goes.
Delivery:
  is: Someone brings goods and hands them over where they are expected.
  Deliverer: The one who brings the goods.
  Goal: The place they are brought to.
  Theme: The things being handed over.
  Recipient: The person who gets them.
Deny_or_grant_permission:
  is: Someone in authority allows or forbids an action.
  Authority: The one who allows or forbids.
  Protagonist: The person who may or may not act.
  Action: The thing allowed or forbidden.
  Allowed_category: The class of people or things permitted.
Departing:
  is: Someone or something moves away from a place.
  Theme: The one who leaves.
  Source: The place that is left.
  Journey: The trip they set out on.
Deserving:
  is: A situation is reason enough for a certain response.
  State_of_affairs: The situation that calls for a response.
  Action: The response it calls for.
Desirability:
  is: Something is judged to be good or bad.
  Evaluee: The thing being judged.
  Parameter: The respect in which it is good or bad.
  Affected_party: The one it is good or bad for.
Desirable_event:
  is: Something ought to happen or would be a good idea.
  State_of_affairs: The thing that ought to happen.
Desiring:
  is: Someone wants a thing or wants something to happen.
  Experiencer: The person who has the wish.
  Event: What they want to happen.
  Focal_participant: The person or thing they want.
  Location_of_event: Where they want it to be.
  Purpose_of_event: What they want it for.
  Time_of_event: When they want it to happen.
  Role_of_focal_participant: The part they want that person or thing to play.
Destiny:
  is: Something is bound to happen to someone, as if by fate.
  State_of_affairs: What is bound to happen.
  Protagonist: The one whose fate it is.
  Role: What they are fated to become.
Destroying:
  is: Someone or something wrecks a thing completely.
  Destroyer: The person who wrecks it.
  Patient: The thing that is wrecked.
  Cause: The event or force that wrecks it.
Detaching:
  is: Someone unfastens one thing from another.
  Agent: The person who unfastens it.
  Item: The thing being unfastened.
  Source: The thing it is taken off.
  Items: The things unfastened from each other.
Detaining:
  is: Officials keep someone in custody.
  Authorities: The officials holding the person.
  Suspect: The person being held.
  Charges: The accusation they are held on.
  Holding_location: The place where they are held.
Detonate_explosive:
  is: Someone sets off a bomb or other explosive.
  Agent: The person who sets it off.
  Explosive: The bomb or charge set off.
Differentiation:
  is: Someone tells things apart from each other.
  Cognizer: The person who sees the difference.
  Phenomenon_1: The thing mentioned first.
  Phenomenon_2: The thing it is told apart from.
  Phenomena: All the things being told apart.
  Quality: The feature that sets them apart.
Difficulty:
  is: A task is easy or hard for someone.
  Activity: The task that is easy or hard.
  Experiencer: The person who finds it so.
Dimension:
  is: Something has a certain length, weight or other physical measure.
  Dimension: The quality measured, such as length.
  Object: The thing being measured.
  Measurement: The figure it comes to.
Direction:
  is: A heading, such as north or left, shows which way something goes.
  Path: The line along which it heads.
  Landmark: The point the heading is taken from.
  Independent_variable: The time or other scale the heading follows.
Directional_locative_relation:
  is: Something lies in a certain direction from something else.
  Ground: The place the direction is taken from.
  Figure: The thing that lies in that direction.
Disaster_scenario:
  is: A disaster strikes and people deal with it.
  Disaster: The event that does great harm.
  Responder: The people who come to help.
  Response: What is done to deal with it.
Discussion:
  is: People talk a subject over with each other.
  Interlocutor_1: The side mentioned first.
  Interlocutor_2: The side they talk with.
  Interlocutors: All those taking part in the talks.
  Topic: The subject they talk over.
  Amount_of_discussion: How much talking is done.
  Means_of_communication: The phone or other channel they use.
Disembarking:
  is: Someone gets off or out of a vehicle.
  Traveller: The person who gets off.
  Vehicle: The thing they were riding in.
Disgraceful_situation:
  is: Something is judged to be shameful.
  State_of_affairs: The act or situation that is shameful.
  Protagonist: The person who should be ashamed.
Dispersal:
  is: Someone or something spreads things out over an area.
  Agent: The person who scatters them.
  Individuals: The people or things scattered.
  Cause: The force that scatters them.
  Goal_area: The area they are spread over.
Distant_operated_IED:
  is: A homemade bomb is built to be set off from a distance.
  Bomb: The homemade explosive device.
  Detonator: The trigger that sets it off.
  Target: What it is meant to hit.
Distinctiveness:
  is: A feature marks something out from others of its kind.
  Feature: The trait that marks it out.
  Entity: The thing that has the trait.
Distributed_abundance:
  is: A large amount of something is present all over a place.
  Theme: The stuff present all over.
  Location: The place it is present throughout.
Distributed_position:
  is: Things cover, line or decorate a place or object.
  Theme: The things that cover or decorate it.
  Location: The place or object covered.
Diversity:
  is: The members of a group are varied, or are all alike.
  Group: The things that are varied or alike.
  Dimension: The respect in which they vary.
Documents:
  is: An official paper records a right, duty or status.
  Bearer: The person who holds the paper.
  Issuer: The authority that gives it out.
  Obligation: What the paper requires.
  Right: What the paper allows.
  Status: The standing the paper proves.
  Document: The official paper itself.
Dodging:
  is: Someone moves quickly out of the way of something.
  Dodger: The one who moves aside.
  Bad_entity: The thing that would have hit them.
Domain:
  is: A description is limited to one field, as in politically weak.
  Predicate: The description being limited.
  Domain: The field in which it holds.
Dominate_competitor:
  is: Someone is far stronger than a rival and keeps the upper hand.
  Agent: The one with the upper hand.
  Patient: The rival kept down.
  Situation: The setting in which they compete.
Dominate_situation:
  is: Someone or something is the strongest presence in a setting.
  Agent: The one that stands out most.
  Situation: The setting it prevails in.
Domination:
  is: Someone holds more power than any rival in some setting.
  Agent: The one with the most power.
  Situation: The setting where they hold power.
  Competitor: The rival with less power.
Dough_rising:
  is: Dough swells up before it is baked.
  Dough: The mixture that swells.
  Duration_of_activity: How long it is left to swell.
  Size_change: How much bigger it gets.
Downing:
  is: Someone or something brings a flying object down by force.
  Agent: The one who brings it down.
  Patient: The aircraft or other thing brought down.
  Cause: The event or force bringing it down.
Dressing:
  is: Someone puts on a piece of clothing.
  Wearer: The person getting dressed.
  Clothing: The clothes being put on.
Drop_in_on:
  is: Someone pays a short, casual visit.
  Visitor: The person who stops by.
  Host: The person being visited.
  Host_location: The place being visited.
Dunking:
  is: Someone dips something briefly into a liquid.
  Agent: The person who dips it.
  Theme: The thing being dipped.
  Substance: The liquid it goes into.
Duplication:
  is: Someone makes a copy of something.
  Creator: The person who makes the copy.
  Original: The thing being copied.
  Copy: The new thing that matches it.
  Characterization: The form or description the copy takes.
  Fidelity: How closely the copy matches.
Duration_description:
  is: Something is described as brief or long-lasting.
  Eventuality: The event or condition that is brief or long.
  Period: The stretch of time that is brief or long.
Duration_relation:
  is: Something lasts for a certain length of time.
  Eventuality: The event or condition that goes on.
  Period: The stretch of time being measured.
  Duration: How long it lasts.
  Entity: The object or supply that holds out.
  User: The person it lasts for.
Duration_scenario:
  is: An event or period takes up a measurable amount of time.
  Period: The stretch of time being measured.
  Attribute: The word naming length as the quality measured.
  Duration: The amount of time taken up.
  Degree: How very long or short it is.
  Unit: The measure used, such as hours.
  Count: How many of those units pass.
  Event: The happening that takes up the time.
Dying:
  is: Someone is still alive but close to death.
  Protagonist: The one who is near death.
Dynamic_situation_scenario:
  is: Something is involved in a situation that changes over time.
  Entity: The person or thing involved.
  Event: The happening that unfolds.
Dynamism:
  is: Someone or something shows a lot of energy, or very little.
  Action: The thing done with or without energy.
  Exerter: The one who is energetic or sluggish.
  Force: The energy being put in.
Earnings_and_losses:
  is: A person or business makes or loses money.
  Earner: The one who makes or loses money.
  Earnings: The sum made or lost.
  Buyer: The customer the money comes from.
  Goods: The products or work bringing in the money.
Eclipse:
  is: One thing blocks another from view.
  Obstruction: The thing in the way.
  Eclipsed: The thing that cannot be seen.
  Vantage_point: The position it is hidden from.
Economy:
  is: A country or region has a system of production and trade.
  Political_region: The country or region concerned.
  Economy: The system of production and trade.
  Market_type: The kind of system, such as free market.
Education_teaching:
  is: Someone teaches, or a student learns, a subject or skill.
  Teacher: The person who gives instruction.
  Student: The person who learns.
  Institution: The school where the learning happens.
  Subject: The field being studied.
  Qualification: The degree or certificate being worked toward.
  Skill: What the student learns to do.
  Precept: The rule of conduct being taught.
  Fact: The piece of information being taught.
  Material: The books or other resources studied.
  Role: The job the student is trained for.
  Course: The series of lessons taken.
  Level: How advanced the teaching is.
Electricity:
  is: Electric power or current is mentioned.
  Electricity: The power or current itself.
Elusive_goal:
  is: Something a person wants stays out of their reach.
  Experiencer: The person who cannot get it.
  Desired_goal: The thing that stays out of reach.
Emanating:
  is: Light, sound or a substance comes out from a source.
  Emission: The thing that comes out.
  Source: Where it comes from.
  Form: The shape it takes, such as waves.
Emergency:
  is: A dangerous situation needs urgent action.
  Undesirable_event: The dangerous thing that is happening.
  Experiencer: The one who is in danger.
  Time: When the crisis happens.
  Timespan: How long the crisis lasts.
Emergency_fire:
  is: A fire burns out of control and poses a danger.
  Fire: The blaze that is out of control.
  Fuel: The material that is burning.
Emitting:
  is: Something gives off light, sound or a substance.
  Source_emitter: The thing that gives it off.
  Emission: What is given off.
  Sub-source: The exact part it comes out of.
  Form: The shape it takes, such as a stream.
