Emotion_active:
  is: Someone keeps worrying over something in their mind.
  Experiencer: The one who worries.
  Topic: What the worry is about.
Emotion_directed:
  is: Someone is in an emotional state because of something particular.
  Experiencer: The one who has the feeling.
  Topic: What the feeling is about.
  Stimulus: What stirs up the feeling.
  Expressor: The look or gesture that shows the feeling.
  State: The mood the person is in.
  Event: The occasion that is marked by the feeling.
Emotion_heat:
  is: Someone feels an emotion so strongly that they seem to boil or burn.
  Experiencer: The one who seethes.
  Emotion: The feeling that burns inside.
  Seat_of_emotion: Where in the person the feeling burns.
  Expression: The outward sign of the strong feeling.
Emotions:
  is: Someone has a feeling of any kind.
  Experiencer: The one who has the feeling.
  Topic: What the feeling is about.
  Stimulus: What stirs up the feeling.
  Expressor: The look or gesture that shows the feeling.
  State: The mood the person is in.
  Event: The occasion that is marked by the feeling.
Emotions_by_possibility:
  is: Someone has a feeling about something that might happen.
  Experiencer: The one who hopes or fears.
  Topic: What the feeling is about.
  Stimulus: The prospect that stirs the feeling.
  Expressor: The look or gesture that shows the feeling.
  State: The mood the prospect puts the person in.
  Event: The occasion that is marked by the feeling.
Emotions_by_stimulus:
  is: Someone has a feeling that a particular kind of thing sets off.
  Experiencer: The one who reacts with feeling.
  Topic: What the feeling is about.
  Stimulus: What sets off the feeling.
  Expressor: The look or gesture that shows the feeling.
  State: The mood that results.
  Event: The occasion that is marked by the feeling.
Emotions_of_mental_activity:
  is: Someone gets pleasure or displeasure from what occupies their mind.
  Experiencer: The one who enjoys or dislikes it.
  Stimulus: What is enjoyed or found tiresome.
Emotions_success_or_failure:
  is: Someone has a feeling about getting or missing what they wanted.
  Experiencer: The one who is satisfied or let down.
  Topic: What the feeling is about.
  Stimulus: The success or failure behind the feeling.
  Expressor: The look or gesture that shows the feeling.
  State: The mood the outcome leaves.
  Event: The occasion that is marked by the feeling.
Emphasizing:
  is: Someone gives one matter more weight than others.
  Consideration: The matter given extra weight.
  Agent: The one who sets the priority.
  Competing_consideration: The matter given less weight.
  Artifact: The work or product that shows the priority.
  Action: The conduct that shows the priority.
  Undertaking: The effort in which the priority applies.
Employee_scenario:
  is: A worker gets, holds and eventually leaves a job.
  Employee: The worker whose job it is.
  Employer: The one they work for.
  Task: The work they are paid to do.
Employer_scenario:
  is: An employer takes on, keeps and eventually lets go of a worker.
  Employee: The worker who is taken on.
  Employer: The one who provides the job.
  Task: The work the employer wants done.
Employing:
  is: An employer has someone working for them for pay.
  Employee: The one on the payroll.
  Employer: The one who pays for the work.
  Field: The line of work involved.
  Position: The job the worker holds.
  Task: The work to be done.
  Subgroup: The section of the staff concerned.
Employment_continue:
  is: A job carries on between a worker and an employer.
  Employee: The one who stays in the job.
  Employer: The one who keeps the worker on.
  Task: The work that goes on being done.
Employment_end:
  is: A worker's job with an employer comes to an end.
  Employee: The one whose job ends.
  Employer: The one they used to work for.
  Position: The job that is left.
Employment_scenario:
  is: A paid job begins, runs its course and ends.
  Employee: The one who works for pay.
  Employer: The one who pays for the work.
  Task: The work being paid for.
Employment_start:
  is: A worker's job with an employer begins.
  Employee: The one who starts work.
  Employer: The one they begin working for.
  Task: The work they take on.
Emptying:
  is: Someone clears a container or surface of what it holds.
  Agent: The one who clears it.
  Theme: What is taken out or off.
  Source: The container or surface left clear.
  Cause: The force or event that clears it.
Encoding:
  is: Someone puts an idea into words in a particular way.
  Speaker: The one who chooses the words.
  Message: The idea put into words.
  Manner: How the idea is worded.
  Medium: The text or channel carrying the wording.
Encounter:
  is: People come across each other without planning to.
  Group: The group whose members happen to meet.
  Individuals: The people who meet, named together.
  Party_1: The one who comes across the other.
  Party_2: The one who is come across.
Endangering:
  is: Someone or something puts a valued thing at risk.
  Cause: The event or thing that creates the risk.
  Valued_entity: Who or what is put at risk.
  Agent: The person who creates the risk.
  Endangering_act: What is done that creates the risk.
Endeavor_failure:
  is: A business or other venture fails and ends.
  Endeavor: The venture that collapses.
Enforcing:
  is: Someone makes sure a rule is obeyed.
  Rule: The law or rule being upheld.
  Agent: The one who makes others obey.
  Medium: The document through which the rule is upheld.
  Focal_participant: The one the rule is applied to.
Entering_of_plea:
  is: An accused person tells a court whether they admit the charges.
  Judge: The official who hears the answer.
  Accused: The one who answers the charges.
  Charges: The crimes being alleged.
  Plea: The answer given, such as not guilty.
  Court: The court where the answer is given.
Entity:
  is: Something is mentioned simply as a thing, of no particular kind.
  Entity: The thing being mentioned.
Entourage:
  is: A group of people goes about with someone important.
  Individuals: The people who follow along.
  Entourage: The group of followers as a whole.
  Attended_person: The one they accompany.
Erasing:
  is: Someone removes words or data from a record.
  Agent: The one who deletes.
  Information: What is wiped out.
  Cause: The event or fault that wipes it out.
  Document: The record it is removed from.
Escaping:
  is: Someone gets out of a place where they are trapped or in danger.
  Escapee: The one who gets out.
  Undesirable_location: The bad place they get out of.
Estimated_value:
  is: A figure stands as someone's rough guess at an amount.
  Cognizer: The one whose guess it is.
  Value: The rough figure reached.
  Item: The thing the figure applies to.
  Estimation: The guess stated in full.
  Question: The question the figure answers.
Estimating:
  is: Someone works out roughly how much something is.
  Cognizer: The one who makes the guess.
  Feature: The quantity being guessed, such as age.
  Value: The rough figure reached.
  Item: The thing being sized up.
  Estimation: The guess stated in full.
  Question: The question the guess answers.
Evading:
  is: Someone keeps out of the reach of a pursuer.
  Evader: The one who slips away.
  Pursuer: The one trying to catch them.
  Capture: The arrest or seizure that is avoided.
Evaluative_comparison:
  is: One thing is judged on whether it is as good as another.
  Profiled_item: The thing being judged.
  Standard_item: The thing it is measured against.
  Attribute: The quality on which they are compared.
  Standard_attribute: The quality that sets the bar.
  Profiled_attribute: The quality held up against the bar.
Event:
  is: Something happens at some time and place.
  Event: The thing that happens.
  Place: Where it happens.
  Time: When it happens.
  Timespan: The stretch of time it covers.
Event_endstate:
  is: Something is in the state an event has left it in.
  Entity: The thing the event affected.
  State: Its condition after the event.
Event_initial_state:
  is: Something is in a certain state before an event begins.
  Entity: The thing the event will affect.
  State: Its condition before the event.
Event_instance:
  is: One occurrence of a repeatable event is picked out.
  Instance: The particular occasion meant.
  Event: The kind of thing that happens.
  Instance_prop: A quality of that occasion.
  Iteration_count: How many times it happens.
Eventive_affecting:
  is: An event happens to someone or something.
  Event: The happening that has the effect.
  Entity: The one it happens to.
Eventive_cognizer_affecting:
  is: An event leads someone to a belief or decision.
  Cognizer: The one whose mind is made up.
  Content: What they come to believe or decide.
  Event: The happening that sways them.
Evidence:
  is: A fact makes a claim more or less believable.
  Support: The fact that counts for or against the claim.
  Proposition: The claim that the fact bears on.
  Domain_of_relevance: The area in which the fact counts.
Evoking:
  is: Something brings a memory or idea to someone's mind.
  Cognizer: The one who is reminded.
  Phenomenon: What comes to mind.
  Stimulus: What serves as the reminder.
  Feature: The aspect that prompts the memory.
Examination:
  is: Someone is tested on what they know or can do.
  Examiner: The one who gives the test.
  Examinee: The one who takes the test.
  Knowledge: The subject or skill being tested.
  Qualification: The credential earned by passing.
  Examination: The test that is taken.
Exchange:
  is: Two parties each give something and get something back.
  Exchanger_1: The first party to the swap.
  Exchanger_2: The other party to the swap.
  Exchangers: Both parties, named together.
  Theme_1: What the first party gives.
  Theme_2: What the other party gives.
  Themes: The swapped things, named together.
Exchange_currency:
  is: Someone changes money from one currency into another.
  Money_owner: The one whose money is changed.
  Sum_1: The amount handed in.
  Source_currency: The currency handed in.
  Sum_2: The amount received back.
  Target_currency: The currency received back.
  Money: The funds being changed.
  Exchange_service: The bank or bureau that changes it.
  Exchange_rate: How much one currency buys of the other.
Exclude_member:
  is: Someone in authority throws a member out of a group.
  Member: The one who is thrown out.
  Group: The body they no longer belong to.
  Authority: The one who throws them out.
Excreting:
  is: A body lets out waste, sweat or gas.
  Excreta: What the body lets out.
  Excreter: The person or animal that lets it out.
  Source: The part of the body it leaves.
Execute_plan:
  is: Someone puts a plan or policy into practice.
  Plan: What is put into practice.
  Agent: The one who carries it out.
  Medium: The document that puts it into effect.
  Focal_participant: The one the plan is applied to.
Execution:
  is: Someone is put to death as a punishment.
  Executioner: The one who carries out the death sentence.
  Executed: The one put to death.
  Execution: The act of putting them to death.
Exemplar:
  is: Something is held up as the model of its kind.
  Instance: The one that serves as the model.
  Type: The kind it stands for.
  Instance_prop: A quality of the model.
Exemplariness:
  is: Something is rated on how well it represents its kind.
  Entity: The thing rated as an example.
  Comparison_set: The group it is an example of.
Exercising:
  is: Someone works their body to keep fit.
  Agent: The one who works out.
  Subtype: The kind of workout done.
Existence:
  is: Something is real or is there in the world.
  Entity: The thing that exists.
Expansion:
  is: Something gets bigger or smaller in size.
  Item: The thing that grows or shrinks.
  Initial_size: How big it was before.
  Result_size: How big it ends up.
  Size_change: How much it grows or shrinks.
Expectation:
  is: Someone believes that something is going to happen.
  Cognizer: The one who expects it.
  Phenomenon: What they think will happen.
  Topic: What the expectation is about.
  Time_of_phenomenon: When it is expected to happen.
Expected_location_of_person:
  is: A place is where someone is normally found.
  Location: The usual place, such as home.
  Person: The one normally found there.
Expend_resource:
  is: Someone uses something so that less or none is left.
  Resource: What gets used up.
  Agent: The one who uses it up.
  Degree: How completely it is used up.
Expensiveness:
  is: Something costs a certain amount to have or do.
  Goods: The thing that has the price.
  Payer: The one who bears the cost.
  Asset: The money or other resource it takes.
  Intended_event: The activity the cost pays for.
Experience_bodily_harm:
  is: Someone gets hurt in some part of their body.
  Body_part: The part that is injured.
  Experiencer: The one who gets hurt.
  Injuring_entity: The thing they hurt themselves on.
Experiencer_focus:
  is: Someone holds a feeling, such as love or hate, toward something.
  Experiencer: The one who holds the feeling.
  Content: What they love, hate or otherwise feel about.
  Expressor: The look or gesture that shows the feeling.
  Topic: The general subject of the feeling.
  State: The mood the person is in.
  Event: The occasion that is marked by the feeling.
Experiencer_obj:
  is: Something makes a person feel an emotion.
  Experiencer: The one who is made to feel it.
  Stimulus: What shocks, calms or otherwise moves them.
Experimentation:
  is: Someone runs a controlled test to find something out.
  Experimenter: The one who runs the test.
  Control_group: The group left untreated for comparison.
  Control_group_member: One of those left untreated.
  Treatment_group: The group given the treatment.
  Treated_individual: One of those given the treatment.
  Experiment: The test being run.
  Hypothesis: The idea being put to the test.
  Subjects: Those the test is run on.
  Topic: What the test is about.
  Phenomenon: The effect being watched for.
Expertise:
  is: Someone is good or bad at a skill or subject.
  Protagonist: The one whose ability is rated.
  Skill: The activity they are good or bad at.
  Knowledge: The subject they know well or badly.
  Behavior_product: The work that shows their ability.
  Focal_participant: What they handle well or badly.
  Role: The job in which they are rated.
Explaining_the_facts:
  is: One thing shows why another is so.
  Fact: The observed thing that needs explaining.
  State_of_affairs: The situation that accounts for it.
  Question: The puzzle that gets answered.
Explosion:
  is: Something blows up with sudden force.
  Explosive: The thing that blows up.
Exporting:
  is: Someone sends goods out of a country for sale.
  Exporter: The one who sells abroad.
  Goods: What is sent abroad.
  Importing_area: The country the goods go to.
  Exporting_area: The country the goods leave.
Expressing_publicly:
  is: Someone makes their thoughts or feelings known to others.
  Communicator: The one who speaks out.
  Content: The thought or feeling voiced.
  Medium: The text or channel where it is voiced.
Extradition:
  is: One state hands a suspect to another to face justice.
  Authorities: The officials who hand the person over.
  Current_jurisdiction: The state now holding the person.
  Crime_jurisdiction: The state that wants them for the crime.
  Suspect: The one handed over.
Extreme_point:
  is: A moment or event marks the best or worst stage of something.
  Entity: The thing that has ups and downs.
  Marker: The moment that is its peak or bottom.
Extreme_value:
  is: A measurement is at its highest or lowest.
  Entity: The thing being measured.
  Attribute: The quantity that hits its extreme.
  Value: The highest or lowest figure.
  Period: The time span the record covers.
Facial_expression:
  is: Someone has a look on their face that shows a feeling.
  Expression: The look, such as a smile.
  Possessor: The one whose face it is.
  Conveyed_emotion: The feeling the look shows.
  Intended_perceiver: The one meant to see the look.
Fairness_evaluation:
  is: An act is judged as fair or unfair to someone.
  Actor: The one who acts fairly or unfairly.
  Action: The act being judged.
  Grounds: The basis for the treatment or judgment.
  Affected_party: The one treated fairly or unfairly.
Fall_asleep:
  is: Someone drifts into sleep or loses consciousness.
  Sleeper: The one who stops being awake.
Fall_for:
  is: Someone is taken in by a trick or lie.
  Victim: The one who is taken in.
  Deception: The trick or lie they believe.
Fame:
  is: Someone or something is widely known.
  Entity: The one that many people know of.
  Reason: What they are known for.
Familiarity:
  is: Someone knows a person or thing from past experience.
  Entity: The person or thing known.
  Cognizer: The one who knows it.
  Degree: How well it is known.
Fastener:
  is: A device holds something closed.
  Container: The thing kept closed.
  Fastener: The zipper, button or similar device.
  Container_portal: The opening that it closes.
Fear:
  is: Someone is afraid of something bad that may happen.
  Experiencer: The one who is afraid.
  Topic: What the fear is about.
  Stimulus: What frightens them.
  Expressor: The look or gesture that shows the fear.
  State: The frightened condition they are in.
Feeling:
  is: Someone experiences an emotion that is named or described.
  Experiencer: The one who feels it.
  Emotion: The named feeling, such as anger.
  Emotional_state: The way they feel, such as angry.
  Evaluation: Whether they feel good or bad.
Feigning:
  is: Someone acts so that something false seems real.
  Agent: The one who pretends.
  Original: The real thing being imitated.
  Copy: The fake that is produced.
  State_of_affairs: What they pretend is true.
Fields:
  is: People work within a branch of industry, art or study.
  Activity: The pursuit that defines the branch.
  Practitioner: The one who works in it.
  Salient_entity: The thing the branch deals with.
  Work: The branch of work or what it produces.
Fighting_activity:
  is: A number of people are caught up in a disorderly fight.
  Combatants: The people who are brawling.
  Fight: The brawl that takes place.
  Salient_activity: The kind of action that stands out in it.
  Issue: What the brawl is over.
Filling:
  is: Someone fills a container or covers a surface with something.
  Agent: The one who fills or covers.
  Theme: What is put in or on.
  Goal: The thing that ends up full or covered.
  Cause: The force or event that fills it.
Fining:
  is: An authority orders someone to pay money as a penalty.
  Speaker: The authority that orders the payment.
  Payer: The one who must pay.
  Reason: The offense being punished.
  Fine: The sum to be paid.
Finish_competition:
  is: A contest ends with someone winning, losing or drawing.
  Competitor: The one whose result is given.
  Opponent: The one they were up against.
  Competitors: The contestants, named together.
  Competition: The contest that ends.
  Margin: How much it is won or lost by.
  Prize: What the winner gets.
Finish_game:
  is: A player ends a game by winning or losing it.
  Game: The game that ends.
  Player: The one who wins or loses.
Fire_break:
  is: A cleared strip of land keeps a fire from spreading.
  Fire_break: The strip that blocks the fire.
Fire_burning:
  is: A fire is alight and consuming something.
  Fire: The flames that are burning.
  Fuel: What the flames feed on.
Fire_emergency_scenario:
  is: A dangerous fire breaks out and people deal with it.
  Fire: The blaze that poses the danger.
  Responder: The one who comes to help.
  Response: What is done about the blaze.
Fire_end_scenario:
  is: A fire comes to an end in one way or another.
  Fire: The blaze that ends.
Fire_going_out:
  is: A fire stops burning on its own.
  Fire: The flames that die away.
Fire_stopping_scenario:
  is: Someone works against a fire until it ends.
  Agent: The one working to stop it.
  Fire: The blaze to be stopped.
Firefighting:
  is: Someone struggles to bring a fire under control.
  Fire: The blaze being fought.
  Firefighter: The one who fights it.
Firing:
  is: An employer dismisses a worker from a job.
  Employee: The one who loses the job.
  Employer: The one who dismisses them.
  Position: The job that is lost.
  Task: The work they no longer do.
Firing_point:
  is: A spot is used to set off a bomb from a distance.
  Firing_point: The spot the bomb is set off from.
  Detonator: Who or what sets off the bomb.
First_experience:
  is: Someone does or meets something for the first time.
  Experience: What is gone through for the first time.
First_rank:
  is: Something is the leading one of its kind.
  Item: The one that comes first.
  Limits_of_consideration: The area within which it leads.
  Contrast_set: The others that it is ahead of.
Fleeing:
  is: Someone runs away from danger or trouble.
  Self_mover: The one who runs away.
  Source: The place they run from.
  Path: The route they take.
  Goal: The place they run to.
  Direction: Which way they run.
Fluidic_motion:
  is: A liquid or gas flows from place to place.
  Area: The space it flows around in.
  Goal: Where it flows to.
  Path: The route it flows along.
  Source: Where it flows from.
  Fluid: The liquid or gas that flows.
  Configuration: The form it takes, such as drops.
Food:
  is: Something is a thing to eat or drink.
  Food: What can be eaten or drunk.
Food_gathering:
  is: Someone picks or harvests plants to eat.
  Gatherer: The one who harvests.
  Crop: The produce that is collected.
  Source: The plant or land it comes from.
Foreign_or_domestic_country:
  is: A country is seen as home or as abroad.
  Current_country: The country being described.
  Discourse_salient_country: The country that counts as home here.
Forging:
  is: Someone makes a fake meant to pass as real.
  Agent: The one who makes the fake.
  Forgery: The fake that is made.
  Standard: The real thing it copies.
  Fidelity: How close the fake is to the original.
Forgiveness:
  is: Someone stops holding a wrong against another person.
  Judge: The one who forgives.
  Evaluee: The one who is forgiven.
  Offense: The wrong that is let go.
Forgoing:
  is: Someone goes without something they might want.
  Forgoer: The one who goes without.
  Desirable: What they pass up.
Forming_relationships:
  is: People begin or end a marriage, romance or friendship.
  Partner_1: The one who enters or leaves the relationship.
  Partner_2: The other person in it.
  Partners: Both people, named together.
Fragmentation_scenario:
  is: Something whole ends up in pieces.
  Whole: The thing before it breaks.
  Parts: The resulting pieces, named together.
  Part_1: The piece that comes away.
  Part_2: The piece it comes away from.
  Resistant_surface: The hard thing it breaks against.
Freeing_from_confinement:
  is: Someone gets a captive out of the place holding them.
  Agent: The one who gets them out.
  Theme: The captive who is freed.
  Location_of_confinement: Where they were held.
Frequency:
  is: Something happens often, rarely or at set intervals.
  Event: The thing that recurs.
  Degree: How very common or rare it is.
  Interval: The gap between occurrences.
  Time_span: The period over which occurrences are counted.
  Rate: How many times it happens per period.
  Salient_entity: The person or thing that keeps appearing.
  Attribute: The quality that keeps appearing.
Friction:
  is: One thing rubs against another, often noisily.
  Theme: The thing that moves and rubs.
  Static_object: The still surface it rubs against.
  Themes: The things rubbing each other, named together.
Friendly_or_hostile:
  is: Someone counts as friend or enemy in a conflict.
  Side_1: The one classed as friend or enemy.
  Side_2: The one they are for or against.
  Sides: The parties, named together.
Front_for:
  is: Something respectable serves as cover for something illegal.
  Front: The business or person giving cover.
  Illicit_organization: The group hiding behind it.
  Illicit_activity: The illegal dealings being hidden.
Frugality:
  is: Someone is careful or wasteful with what they have.
  Resource_controller: The one who saves or wastes.
  Behavior: The conduct that is thrifty or wasteful.
  Resource: The money or supplies being handled.
Fugitive:
  is: Someone is on the run from the law.
  Fugitive: The one on the run.
  Prison: The jail they escaped from.
  Authorities: The officials hunting for them.
  Crime: The offense they are wanted for.
Fullness:
  is: A container is full, empty or somewhere between.
  Container: The thing that is full or empty.
  Contents: What it holds or lacks.
Function:
  is: Something serves a particular use.
  Entity: The thing that is of use.
  Activity: The job it does.
  Role: What it serves as.
Funding:
  is: Someone provides the money for a person or project.
  Supplier: The one who puts up the money.
  Recipient: The one who gets the money.
  Imposed_purpose: What the money is to be spent on.
Gathering_up:
  is: Someone brings scattered people or things together.
  Aggregate: The group that is formed.
  Agent: The one who rounds them up.
  Individuals: The people or things brought together.
Gesture:
  is: Someone signals with a movement of the body.
  Communicator: The one who signals.
  Addressee: The one signaled to.
  Message: What the signal means.
  Body_part: The hand or other part moved.
  Indicated_entity: The thing pointed at.
Get_a_job:
  is: A worker takes a job with an employer.
  Employee: The one who takes the job.
  Employer: The one they go to work for.
  Position: The job they take.
  Task: The work they agree to do.
Getting:
  is: Someone comes to have something.
  Recipient: The one who ends up with it.
  Theme: The thing that is obtained.
Getting_scenario:
  is: Someone goes from lacking a thing to getting and having it.
  Recipient: The one who comes to have it.
  Theme: The thing that becomes theirs.
Getting_triggered:
  is: An alarm, bomb or other device goes off.
  System: The device that goes off.
Getting_underway:
  is: Someone gets moving at the start of a trip.
  Self_mover: The one who gets going.
  Source: The place they start from.
  Journey: The trip they begin.
Getting_up:
  is: Someone gets out of bed after resting.
  Protagonist: The one who rises.
  Bed: The place where they were lying.
Getting_vehicle_underway:
  is: Someone starts a vehicle on its journey.
  Driver: The one who gets it moving.
  Vehicle: The craft that sets off.
  Source: The place it leaves.
Give_impression:
  is: Something looks, sounds, smells or seems a certain way.
  Phenomenon: The thing that makes the impression.
  Characterization: What it seems to be like.
  Appraisal: How good or bad it seems.
  Inference: What its appearance suggests is true.
  Perceiver_passive: The one it seems that way to.
Giving:
  is: Someone hands something over to another.
  Donor: The one who gives.
  Recipient: The one it is given to.
  Theme: The thing that is given.
Giving_birth:
  is: A parent produces young or lays eggs.
  Mother: The female who bears the young.
  Child: The young one that is born.
  Father: The male who sires the young.
  Egg: The egg that is laid.
  Parents: Mother and father, named together.
Giving_in:
  is: Someone stops resisting and yields to pressure.
  Capitulator: The one who yields.
  Issue: The matter they yield on.
  Compeller: The one who presses them.
  Force: The pressure they yield to.
  Resultant_action: What they end up doing.
Giving_scenario:
  is: Someone has a thing, gives it away and no longer has it.
  Donor: The one who parts with it.
  Recipient: The one who ends up with it.
  Theme: The thing given away.
Gizmo:
  is: A tool or machine is made for some job.
  Gizmo: The tool or machine.
  User: The one who works with it.
  Power_source: What makes it run.
Go_into_shape:
  is: Something curls, folds or twists by itself.
  Theme: The thing that changes shape.
  Resultant_configuration: The shape it ends up in.
Goal:
  is: A place is the end point of a movement.
  Landmark: The thing that marks the destination.
  Profiled_region: The exact area where the movement ends.
  Trajector: The thing that moves there.
Going_back_on_a_commitment:
  is: Someone fails to keep a promise they made.
  Protagonist: The one who backs out.
  Affected_party: The one who is let down.
  Commitment: The promise that is broken.
Government_institution:
  is: A body carries out some part of a government's work.
  Institution: The government body itself.
  Domain: The area it is responsible for.
Gradable_artistic_quality:
  is: A work has more or less of some artistic merit.
  Entity: The work being judged.
  Attribute: The artistic quality in question.
  Degree: How much of the quality it has.
Gradable_attributes:
  is: Something has a quality that comes in degrees.
  Entity: The thing that has the quality.
  Attribute: The quality that can be more or less.
  Degree: How strongly it has the quality.
  Value: Where it falls on the scale.
Gradable_proximity:
  is: One thing is more or less near to another.
  Ground: The thing distance is judged from.
  Figure: The thing that is near or far.
  Figures: The things near or far apart, named together.
Graph_shape:
  is: Data makes a line or shape on a chart.
  Shape: The form the line takes.
  Data: The figures that are plotted.
  Graph: The chart that shows them.
Grasp:
  is: Someone understands an idea or situation.
  Cognizer: The one who understands.
  Phenomenon: What is understood or not.
  Faculty: The mind or sense that does the understanding.
  Reference_point: The standpoint from which it is understood.
  Category: What it is understood to be.
Grinding:
  is: Something is crushed or shredded into small bits.
  Grinding_cause: The force or thing that crushes it.
  Grinder: The person who crushes it.
  Patient: The thing reduced to bits.
Grooming:
  is: Someone washes or tidies a body or hair.
  Agent: The one who washes or tidies.
  Patient: The one made clean or neat.
  Body_part: The part being cared for.
Ground_up:
  is: Something is in small bits after being crushed.
  Patient: The thing that has been crushed.
Growing_food:
  is: Someone raises plants or animals to be eaten.
  Grower: The one who raises them.
  Food: The crop or stock raised.
Guest_and_host:
  is: One person is welcomed at another's place.
  Host: The one who does the welcoming.
  Guest: The one who is welcomed.
  Host_location: The place where the guest is received.
Guilt_or_innocence:
  is: Someone did or did not do a wrong.
  Accused: The one who may be to blame.
  Misdeed: The wrong in question.
Gusto:
  is: Someone is full of energy and spirit.
  Person: The one who is lively.
Hair_configuration:
  is: Hair is cut or arranged in some way.
  Hair: The hair that is arranged.
  Possessor: The one whose hair it is.
  Configuration: The style it is in.
  Hair_property: A quality of the hair, such as color.
  Accessory: The ribbon or clip worn in it.
Halt:
  is: Something moving comes to a stop.
  Theme: The thing that stops moving.
Have_as_requirement:
  is: One thing cannot happen or exist without another.
  Dependent: The thing that has the need.
  Requirement: What must happen or be true first.
  Required_entity: The thing that must be available.
  Required_individual: The person who is needed.
Have_as_translation_equivalent:
  is: Words in one language mean the same as words in another.
  Source_symbol: The words in the first language.
  Source_representation: The language of the original.
  Target_symbol: The matching words in the other language.
  Target_representation: The language of the matching words.
  Content: The meaning they share.
  Equivalence: How closely the two match.
Have_associated:
  is: Something has a feature or thing that goes with it.
  Entity: The feature or thing that is had.
  Topical_entity: The thing said to have it.
Have_visitor_over:
  is: Someone has a guest come to their home.
  Host: The one whose home it is.
  Visitor: The one who comes over.
Having_commercial_agreement:
  is: Parties have a business deal in force between them.
  Party_1: The first side in the deal.
  Party_2: The other side in the deal.
  Obligation: What the deal requires them to do.
  Topic: What the deal covers.
  Parties: Both sides, named together.
Having_or_lacking_access:
  is: Someone can or cannot get to something useful.
  Theme: The one who needs to get there.
  Useful_location: The place or resource to be reached.
  Barrier: What stands in the way.
Health_response:
  is: Someone's body tends to react badly to something.
  Protagonist: The one who is allergic or sensitive.
  Trigger: What brings on the reaction.
Hearsay:
  is: Someone learns something from what others say or write.
  Hearer: The one who picks up the news.
  Message: What they hear or read.
  Topic: What the news is about.
  Speaker: The one they get it from.
Heat_potential:
  is: Clothing or covering keeps someone warm or cool.
  Insulator: The thing that holds in or lets out heat.
  Activity: What the person is doing while using it.
  Experiencer: The one kept warm or cool.
Hedging:
  is: A speaker softens a statement so it sounds less definite.
  Hedged_content: The claim that is softened.
Heralding:
  is: Someone announces that a person or event is coming.
  Communicator: The one who announces it.
  Individual: The person whose arrival is announced.
  Event: The happening announced in advance.
  Medium: The text or channel carrying the announcement.
Hiding_objects:
  is: Someone keeps a thing from being seen or found.
  Hidden_object: The thing kept out of sight.
  Agent: The one who hides it.
  Hiding_place: Where it is hidden.
  Obstruction: What blocks the view of it.
  Potential_observer: The one it is hidden from.
Hindering:
  is: Something makes an action harder or slower.
  Protagonist: The one who is held back.
  Hindrance: What gets in the way.
  Action: What is made harder to do.
Hiring:
  is: An employer takes someone on for a job.
  Employee: The one who is taken on.
  Employer: The one who gives the job.
  Task: The work they are taken on for.
  Position: The job being filled.
  Field: The line of work involved.
Historic_event:
  is: An event is important enough to be long remembered.
  Event: The momentous thing that happens.
  Entity: The one for whom it is momentous.
History:
  is: A place, people or subject has a record of past events.
  Topic: What the past events concern.
  End_time: When the period covered ends.
  Start_time: When the period covered begins.
  Time_span: The whole period covered.
History_scenario:
  is: Events follow one another and make up a past.
  Event: A happening that is part of the past.
Hit_or_miss:
  is: Someone aiming at a target strikes it or fails to.
  Agent: The one who takes aim.
  Target: What is aimed at.
  Instrument: The weapon or missile used.
  Target_location: The spot on the target involved.
  Deviation: How far off the shot is.
Hit_target:
  is: Someone strikes a target with a shot.
  Target: The person or thing struck.
  Agent: The one whose shot lands.
Holding_off_on:
  is: Someone chooses not to do something yet.
  Agent: The one who delays.
  Desirable_action: What they put off doing.
  Salient_entity: The thing the delayed action concerns.
  End_point: When the delay ends.
Hospitality:
  is: A host treats a guest warmly or coldly.
  Host: The one who receives the guest.
  Guest: The one who is received.
  Behavior: The conduct that is welcoming or not.
  Topic: The matter the welcome concerns.
  Expressor: The look or gesture that shows the welcome.
  Judge: The one who rates the welcome.
Hostile_encounter:
  is: Opposing sides fight each other over something.
  Side_1: The first side in the fight.
  Side_2: The side it fights against.
  Sides: The opponents, named together.
  Issue: What they are fighting over.
  Purpose: What a side hopes to gain.
Hunting:
  is: Someone goes after wild animals or fish.
  Hunter: The one who goes after them.
  Food: The creatures being sought.
  Ground: The land or water searched.
Hunting_scenario:
  is: Someone goes after wild animals and either catches them or fails.
  Hunter: The one trying for a catch.
  Food: The creatures they are after.
  Ground: The land or water searched.
Hunting_success_or_failure:
  is: A hunter catches the prey or fails to.
  Hunter: The one who makes or misses the catch.
  Food: The creature caught or missed.
Identicality:
  is: Something is or is not the very one met before.
  Type: The kind of thing in question.
  Current_instance: The one being looked at now.
  Previous_instance: The earlier one it is compared with.
  Previous_context: Where the earlier one appeared.
  Set_of_instances: The compared things, named together.
Identity:
  is: Someone or something is a particular one and no other.
  Instance: The person or thing to be identified.
  Identity: Who or what they are.
Identity_scenario:
  is: One member of a kind can be told from the others.
  Type: The kind it belongs to.
  Instance: The member being told apart.
  Identity: Which particular one it is.
Idiosyncrasy:
  is: A trait is peculiar to one person or thing.
  Idiosyncrasy: The trait that sets it apart.
  Entity: The one that has the trait.
Image_schema:
  is: A basic spatial pattern picks out an area relative to something.
  Profiled_region: The area picked out.
  Ground: The thing the area is judged from.
Imitating:
  is: Someone copies the way another looks or behaves.
  Agent: The one who copies.
  Characteristic: The trait that is copied.
  Standard: The one being copied.
Immobilization:
  is: Someone binds a person so they cannot move freely.
  Agent: The one who does the binding.
  Patient: The one who is bound.
  Anchor: What they are fastened to.
Impact:
  is: One thing hits another with force.
  Impactor: The moving thing that hits.
  Impactee: The thing that is hit.
  Impactors: The colliding things, named together.
  Force: How hard the hit is.
Import_export_scenario:
  is: Goods are traded from one country to another.
  Agent: The trader who moves the goods.
  Goods: What crosses the border.
  Importing_area: The country the goods enter.
  Exporting_area: The country the goods leave.
Importance:
  is: Something matters to a person or an effort.
  Factor: The thing that matters.
  Undertaking: The effort it matters for.
  Interested_party: The one it matters to.
  Field: The area in which it matters.
Importing:
  is: Someone brings goods into a country from abroad.
  Importer: The one who buys from abroad.
  Goods: What is brought in.
  Importing_area: The country the goods enter.
  Exporting_area: The country the goods come from.
Imposing_obligation:
  is: Someone or something puts a person under a duty.
  Responsible_party: The one who gets the duty.
  Duty: What they must do.
  Obligator: The person who lays down the duty.
  Situation: The circumstances that create the duty.
  Principle: The rule that creates the duty.
Impression:
  is: Someone or something has a certain image in others' eyes.
  Figure: The one who has the image.
  Audience: The people who see them that way.
  Impression: How they come across.
Imprisonment:
  is: Authorities put someone in prison as a punishment.
  Prisoner: The one locked up.
  Prison: Where they are locked up.
  Authorities: The officials who lock them up.
  Offense: The crime they are jailed for.
  Conviction: The guilty verdict that sends them there.
Improvement_or_decline:
  is: Something gets better or gets worse.
  Entity: The thing whose quality changes.
Improvised_explosive_device:
  is: A homemade bomb serves as a weapon.
  Bomb: The homemade explosive itself.
  Wielder: The one who uses it.
  Target: What it is meant to hit.
Inclination:
  is: Someone or something tends to behave a certain way.
  Entity: The one with the tendency.
  Behavior: What they tend to do.
  Basis: What the tendency stems from.
Inclusion:
  is: A whole has something as one of its parts.
  Total: The whole that contains it.
  Part: What is counted in.
  Contrast_set: The other things it is listed among.
Inclusion_scenario:
  is: A part and a whole belong together, seen from either side.
  Whole: The larger thing that contains.
  Part: The smaller thing contained.
Increment:
  is: More things of a kind are added to those already mentioned.
  Class: The kind of thing counted.
  Added_set: The further ones now mentioned.
  Initial_set: The ones already counted.
  Increment: How many or how much more.
Indicating:
  is: Someone says which person or thing is the one in question.
  Communicator: The one who names it.
  Unresolved_referent: The person or thing needing to be named.
  Medium: The text or channel that names it.
  Amount_of_information: How much is revealed.
Indigenous_origin:
  is: Someone or something is native to a place, or is not.
  Entity: The native or outsider.
  Origin: The place they are native to.
Individual_history:
  is: A person or thing has a past of its own.
  Participant: The one whose past it is.
  Events: The happenings that make up that past.
  End_time: When that stretch of the past ends.
  Start_time: When that stretch of the past begins.
  Time_span: The whole period covered.
Ineffability:
  is: Something has a special appeal that is hard to put into words.
  Stimulus: The thing that has the appeal.
  Attribute: The quality that defies description.
  Experiencer: The one who senses it.
  Property: The feature that the appeal lies in.
Infecting:
  is: A disease is passed to someone or something.
  Infection: The disease that is passed on.
  Infected_entity: The one who catches it.
  Infection_cause: Who or what passes it on.
Influencing_potential:
  is: A force could push someone or something toward an outcome.
  Force: What exerts the push.
  Entity: The one that may be swayed.
  State_of_affairs: The outcome being pushed toward.
Information:
  is: Someone has or can get facts about a subject.
  Information: The facts that are known.
  Cognizer: The one who has the facts.
  Topic: What the facts are about.
  Means_of_gathering: How the facts were obtained.
Information_display:
  is: A board or screen shows information to people.
  Display: The board or screen.
Infrastructure:
  is: Basic facilities make an activity or society able to run.
  Activity: What the facilities make possible.
  Possessor: The one who owns the facilities.
  Resource: What the facilities carry or supply.
  User: The one who relies on them.
  Infrastructure: The underlying facilities themselves.
Ingest_substance:
  is: Someone takes a drug or similar substance into their body.
  Delivery_device: The pipe, needle or other device used.
  Ingestor: The one who takes it.
  Substance: The drug that is taken.
  Entry_path: Where it enters the body.
Ingestion:
  is: Someone eats or drinks something.
  Ingestor: The one who eats or drinks.
  Ingestibles: The food or drink consumed.
Ingredients:
  is: A material goes into making a product.
  Material: What goes into the product.
  Use: What the material is there for.
  Product: What is made from it.
Inherent_purpose:
  is: Something exists in order to do a certain job.
  Apparatus: The thing that has the job.
  Goal: What it exists to do.
Inhibit_motion_scenario:
  is: Someone is confined, kept in place and perhaps later let go.
  Agent: The one who does the confining.
  Theme: The one kept in place.
  Holding_location: Where they are kept.
  Cause: The thing or event that keeps them there.
Inhibit_movement:
  is: Someone keeps another from leaving a place.
  Theme: The one who cannot leave.
  Holding_location: Where they are confined.
  Agent: The one who confines them.
  Cause: The thing or event that confines them.
Inspecting:
  is: Someone checks something over to see that all is well.
  Inspector: The one who checks.
  Ground: The thing or place checked.
  Unwanted_entity: The fault or item checked for.
  Purpose: What the check is meant to achieve.
  Desired_state_of_affairs: How things ought to be.
Installing:
  is: Someone fits equipment in the place where it will work.
  Agent: The one who fits it.
  Component: The equipment being fitted.
  Fixed_location: Where it is fitted.
Instance:
  is: Something is one example of a kind.
  Instance: The particular example given.
  Type: The kind it is an example of.
  Instance_prop: A quality of the example.
Institutionalization:
  is: Someone is placed in a hospital or similar facility for care.
  Patient: The one who is admitted.
  Facility: The place that takes them in.
  Authority: The one who has them admitted.
  Affliction: The illness they are admitted for.
Institutions:
  is: An established organization serves some area of public life.
  Institution: The established organization itself.
  Domain: The area it serves.
Intentional_deception:
  is: Someone deliberately gets another to believe something false.
  Deceiver: The one who misleads.
  Victim: The one who is fooled.
  Topic: What they are misled about.
Intentional_traversing:
  is: Someone deliberately makes their way across, up or through something.
  Self_mover: The one who crosses or climbs.
  Source: Where they start from.
  Path: The ground they cover.
  Goal: Where they end up.
  Path_shape: The form their route takes.
  Direction: Which way they head.
Intentionally_act:
  is: Someone does something on purpose.
  Act: The thing that is done.
  Agent: The one who does it.
  Apparent_conclusion: What the act seems to show.
Intentionally_affect:
  is: Someone deliberately does something to a person or thing.
  Event: What is done to them.
  Agent: The one who does it.
  Patient: The one it is done to.
Intentionally_create:
  is: Someone deliberately makes or sets up something new.
  Creator: The one who makes it.
  Created_entity: The new thing made.
Intercepting:
  is: Someone catches a thing before it gets where it was going.
  Interceptor: The one who cuts it off.
  Theme: The thing caught on its way.
Interior_profile_relation:
  is: Something is placed by whether it is inside or outside another thing.
  Figure: The thing being located.
  Ground: The thing that has an inside.
  Profiled_region: The inner or outer area meant.
Interrupt_process:
  is: Something breaks into an activity and stops it for a time.
  Cause: The event that breaks in.
  Process: The activity that is disrupted.
  Actor: The person who breaks in.
Intoxicants:
  is: A substance alters the mind or mood of those who take it.
  Intoxicant: The drug or drink.
  Country_of_origin: The country it comes from.
Intoxication:
  is: Someone is drunk or high on a substance.
  Cognizer: The one whose mind is affected.
  Intoxicant: The drug or drink responsible.
  Evaluation: How good or bad the experience is.
Invading:
  is: An armed force enters a territory to take it over.
  Land: The territory that is entered.
  Invader: The force that pushes in.
Invasion_scenario:
  is: A force enters a territory and either conquers it or is driven back.
  Invader: The force that comes in.
  Attacked: The land or people under attack.
Irregular_combatants:
  is: Someone fights in a conflict without being in a regular army.
  Combatant: The militant or guerrilla.
  Side_1: The side they fight for.
  Side_2: The side they fight against.
  Conflict: The struggle they take part in.
Isolated_places:
  is: A place lies far from where most people live.
  Place: The remote spot itself.
Judgment:
  is: Someone privately thinks well or badly of a person or thing.
  Cognizer: The one who admires or blames.
  Evaluee: The one thought well or badly of.
  Reason: What earns the good or bad opinion.
  Expressor: The look or gesture that shows the opinion.
  Extent_of_acclaim: How widely the opinion is shared.
Judgment_communication:
  is: Someone voices praise or criticism of a person or thing.
  Communicator: The one who praises or criticizes.
  Medium: The text or channel carrying the comment.
  Topic: The subject the comment concerns.
  Evaluee: The one praised or criticized.
  Expressor: The voice or gesture that conveys it.
  Reason: What earns the praise or criticism.
  Grounds: The basis offered for the view.
  Extent_of_acclaim: How widely the view is voiced.
Judgment_direct_address:
  is: Someone thanks or scolds a person directly.
  Communicator: The one who thanks or scolds.
  Addressee: The one thanked or scolded.
  Topic: The subject the remarks concern.
  Reason: What earns the thanks or scolding.
  Medium: The text or channel carrying the remarks.
  Expressor: The voice or gesture that conveys it.
  Grounds: The basis offered for the remarks.
Judgment_of_intensity:
  is: Something is judged as mild or extreme.
  Entity: The thing being judged.
  Attribute: The quality that is mild or extreme.
  Degree: How intense it is.
Judicial_body:
  is: A court or tribunal has the power to decide cases.
  Judicial_body: The court or tribunal.
  Domain: The area of law it handles.
  Task: The job it was set up to do.
  Jurisdiction: The territory its power covers.
  Seat: Where it is based.
  Source_of_authority: What gives it its power.
  Judges: The people who sit on it.
Jury_deliberation:
  is: A jury talks over a case to reach a verdict.
  Jury: The people who must decide.
  Charges: The alleged crimes they weigh.
  Case: The matter before them.
  Possible_sentence: The punishment they are considering.
Just_found_out:
  is: Someone is surprised or shocked by what they have just learned.
  Experiencer: The one who is taken aback.
  Topic: What the surprise is about.
  Stimulus: The news that startles them.
  Expressor: The look or gesture that shows the surprise.
  State: The startled condition they are in.
Justifying:
  is: Someone gives reasons why an act or situation is acceptable.
  Agent: The one who gives the reasons.
  Act: The deed being defended.
  State_of_affairs: The situation being defended.
Key:
  is: An object or code lets someone open or use something.
  Key: The object or code that gives access.
  Function: What it lets someone do.
  Location: The place it gives entry to.
  Object: The thing it unlocks.
Kidnapping:
  is: Someone illegally carries a person off and holds them.
  Perpetrator: The one who abducts.
  Victim: The one carried off.
Killing:
  is: Someone or something causes a death.
  Killer: The person who kills.
  Victim: The one who dies.
  Cause: The thing or event that brings death.
  Means: The action by which the death is caused.
  Instrument: The weapon or tool used.
Kinship:
  is: People are related to each other as family.
  Alter: The relative being named, such as the mother.
  Ego: The one whose relative they are.
  Relatives: The family members, named together.
Knot_creation:
  is: Someone makes a knot by tying.
  Agent: The one who ties.
  Knot: The knot that is made.
Knot_creation_scenario:
  is: Someone works a cord so that a knot results.
  Agent: The one who handles the cord.
  Rope: The cord being worked.
  Knot: The knot that results.
Labeling:
  is: Someone describes a person or thing with a particular term.
  Speaker: The one who applies the term.
  Entity: The one it is applied to.
  Label: The term that is applied.
  Medium: The text or channel where it is applied.
Labor_product:
  is: Something is the result of someone's work.
  Agent: The one who did the work.
  Cause: The force or process that produced it.
  Input: The effort or material put in.
  Output: What the work produced.
  Presentation: The form in which it is shown.
Launch_process:
  is: Someone gets a project or campaign going.
  Process: The effort that is started.
  Agent: The one who starts it.
Law:
  is: An official rule says what people must or must not do.
  Law: The rule or set of rules.
  Forbidden: What the rule bans.
  Required: What the rule demands.
  Jurisdiction: Where the rule applies.
Law_enforcement_agency:
  is: A public body keeps order and safety in an area.
  Agency: The police force or similar body.
  Jurisdiction: The area it is responsible for.
Leadership:
  is: Someone is in charge of a group, place or activity.
  Leader: The one in charge.
  Role: The title or office they hold.
  Governed: The people or body they lead.
  Activity: The effort they direct.
Leaving_traces:
  is: Something leaves marks that show it was there.
  Evidence: The marks left behind.
  Entity: The thing that left them.
  Event: The happening that left them.
  Reliability: How far the marks can be trusted.
Left_to_do:
  is: Part of a task has still to be done.
  Process: The task as a whole.
  Remainder: The part not yet done.
Legal_rulings:
  is: A court or official gives a formal decision on a matter.
  Authority: The court or official that decides.
  Finding: The decision that is given.
  Case: The matter being decided.
  Defendant: The one the case is against.
Legality:
  is: An act or thing is allowed or forbidden by law.
  Action: The act that is lawful or not.
  Object: The thing that is lawful or not.
  Code: The body of law that applies.
Lending:
  is: Someone lets another have something for a while.
  Borrower: The one who must give it back.
  Lender: The one who lets it be used.
  Theme: The thing on loan.
Level_of_force_exertion:
  is: Someone or something acts with much or little strength.
  Exerter: The one that is strong or weak.
  Force: The power being applied.
  Action: The act done strongly or weakly.
Level_of_force_resistance:
  is: Something stands up well or badly to force.
  Resisting_entity: The thing that is tough or fragile.
  Opposing_force: The strain it has to bear.
Level_of_light:
  is: A place is bright or dark.
  Location: The place that is bright or dark.
  Source: Where the light comes from.
Light_movement:
  is: Light travels out from something and falls somewhere.
  Emitter: The thing giving off the light.
  Source: Where the light starts from.
  Beam: The light that travels.
  Path: The route the light takes.
  Goal: Where the light falls.
Likelihood:
  is: Something is more or less likely to happen or be true.
  Hypothetical_event: What may or may not happen.
Limitation:
  is: Something has a bound that it cannot go beyond.
  Entity: The thing that is bounded.
Limiting:
  is: Someone or something keeps a thing within bounds.
  Agent: The person who sets the bounds.
  Cause: The circumstance that sets the bounds.
  Range_of_options: The possibilities that are narrowed.
  Characteristic: The feature that marks what is still allowed.
Linguistic_meaning:
  is: A word or phrase means something.
  Form: The word or phrase.
  Meaning: The idea it expresses.
  Referent: The thing in the world it names.
Lively_place:
  is: A place is busy with people and activity.
  Location: The place that bustles.
  Activity: What is going on there.
  Individuals: The people who make it busy.
Living_conditions:
  is: Someone lives in good or bad circumstances.
  Experiencer: The one who lives that way.
  Condition: The circumstances they live in.
Locale:
  is: An area or spot is mentioned simply as a place.
  Locale: The area or spot.
Locale_by_characteristic_entity:
  is: An area is known by the people or things typical of it.
  Locale: The district or belt.
  Characteristic: The people or things typical of it.
Locale_by_collocation:
  is: A place is identified by what is located there.
  Profiled_region: The spot that is meant.
  Entity: The thing located at that spot.
Locale_by_event:
  is: A place is identified by what happens there.
  Locale: The scene or site.
  Defining_event: The happening it is known for.
Locale_by_ownership:
  is: A piece of land is identified by who owns it.
  Locale: The land that is owned.
  Owner: The one it belongs to.
Locale_by_use:
  is: A place is identified by what it is used for.
  Locale: The site or facility.
  Use: What is done there.
Locale_closure:
  is: A place shuts and is no longer open for use.
  Locale: The place that shuts.
Locating:
  is: Someone finds out where a thing they want is.
  Perceiver: The one who finds it.
  Sought_entity: What they were looking for.
  Location: Where it turns out to be.
  Ground: The area that was searched.
Location_in_time:
  is: A date or time says when something happens.
  Focal_time: The date or time meant.
  Relative_time: Where it falls compared with another time.
  Salient_event: What happens at that time.
Location_of_light:
  is: Light shines or sparkles at some spot.
  Figure: The thing that gleams.
  Ground: The surface or place where the light shows.
  Light: The glow that is seen.
  Cause_of_shine: What makes it gleam.
Location_on_path:
  is: Something lies at a point along a route.
  Ground: The landmark or route it is placed by.
  Figure: The thing being located.
  Figures: The things along the route, named together.
  Profiled_region: The stretch of the route meant.
Locative_relation:
  is: One thing's position is given by reference to another.
  Ground: The thing used as a landmark.
  Figure: The thing being located.
  Figures: The things placed by each other, named together.
  Profiled_region: The area around the landmark that is meant.
Locative_scenario:
  is: Things occupy places in space relative to one another.
  Figure: The thing whose place is at issue.
  Ground: The thing used as a landmark.
  Figures: The things involved, named together.
  Profiled_region: The area where the thing is.
Lodging_scenario:
  is: Someone stays for a time in a place another provides.
  Host: The one who provides the place.
  Lodger: The one who stays there.
  Residence: The place stayed in.
Lose_possession:
  is: Someone stops having something as it passes from their hands.
  Donor: The one who stops having it.
  Theme: The thing that leaves them.
  Recipient: The one who has it next.
Lose_possession_scenario:
  is: Someone goes from having a thing to being without it.
  Donor: The one who has it at first.
  Theme: The thing they end up without.
Losing:
  is: Someone mislays a thing that belongs to them.
  Owner: The one who cannot find it.
  Possession: The thing that goes missing.
Losing_it:
  is: Someone suddenly loses control of their emotions.
  Protagonist: The one who flips out.
  Action: What they do in the outburst.
  Affected_party: The one the outburst is aimed at.
Losing_someone:
  is: Someone suffers the death of a person close to them.
  Sufferer: The one left bereaved.
  Deceased: The one who dies.
  Timespan: The period in which the loss occurs.
Losing_track_of:
  is: A watcher and what they were following get separated.
  Perceiver: The one who was keeping watch.
  Theme: The one whose whereabouts become unknown.
Losing_track_of_perceiver:
  is: Someone shakes off a person who is following them.
  Theme: The one who slips away.
  Perceiver: The follower who is shaken off.
Losing_track_of_theme:
  is: A watcher no longer knows where the thing they followed is.
  Perceiver: The one who loses the trail.
  Theme: The thing that drops out of sight.
Luck:
  is: Chance works out well or badly for someone.
  State_of_affairs: The lucky or unlucky turn of events.
  Protagonist: The one who is lucky or unlucky.
  Role: The capacity in which they have the luck.
Make_acquaintance:
  is: People meet each other for the first time.
  Individuals: The people who meet, named together.
  Individual_1: The one who meets someone new.
  Individual_2: The new person they meet.
  Intermediary: The one who introduces them.
Make_agreement_on_action:
  is: Parties settle together on what each will do.
  Party_1: The first side to agree.
  Party_2: The side it agrees with.
  Obligation: What they undertake to do.
  Topic: What the deal is about.
  Parties: All the sides, named together.
Make_cognitive_connection:
  is: Someone sees a link between two things.
  Concept_1: The first thing linked.
  Concept_2: The thing it is linked to.
  Cognizer: The one who sees the link.
  Concepts: The linked things, named together.
Make_compromise:
  is: Parties reach a deal by each giving something up.
  Party_1: The first side to give ground.
  Party_2: The side it settles with.
  Obligation: What they end up agreeing to do.
  Topic: The matter they settle.
  Parties: All the sides, named together.
Make_noise:
  is: A person, animal or thing gives off a sound.
  Sound_source: The one that makes the sound.
  Sound: The noise that is heard.
  Noisy_event: The happening that produces the noise.
Making_arrangements:
  is: Someone does the planning needed for an event to happen.
  Agent: The one who organizes it.
  Event: What is being organized.
  Scheduled_time: When it is planned for.
Making_faces:
  is: Someone moves their face into a smile, frown or other look.
  Agent: The one who makes the face.
  Body_part: The part of the face that moves.
  Intended_perceiver: The one meant to see it.
  Path_of_gaze: Where their eyes are directed.
  Cognate_event: The smile or frown that is produced.
Manipulate_into_doing:
  is: Someone tricks or pressures another into doing something.
  Manipulator: The one who tricks or pressures.
  Victim: The one who is worked on.
  Resulting_action: What they are brought to do.
  Goods: What is got out of them.
Manipulate_into_shape:
  is: Someone bends, winds or molds a thing into a form.
  Agent: The one who shapes it.
  Theme: The thing being shaped.
  Resultant_configuration: The form it is given.
Manipulation:
  is: Someone holds, touches or handles something.
  Agent: The one who handles it.
  Entity: The thing being handled.
  Bodypart_of_agent: The hand or other part used.
Manner:
  is: Something is done in a particular way.
  Comparison_event: Another happening that it resembles.
  Salient_entity: The person or thing whose style it follows.
  Manner: The way it is done.
  Manner_descriptor: What that way is like.
  Comparison_activity: Another activity done the same way.
  Foreground_event: The action being described.
Manner_of_life:
  is: Someone leads their life in a particular way.
  Experiencer: The one whose life it is.
  Lifestyle: The kind of life they lead.
  Manner: How they go about living.
Manufacturing:
  is: A maker produces goods in quantity.
  Producer: The person or firm that makes them.
  Product: The goods that are made.
  Factory: The plant where they are made.
  Resource: The materials they are made from.
  Consumer: The one they are made for.
Margin_of_resolution:
  is: A contest is settled narrowly or by a wide gap.
  Outcome: The result that is close or clear.
  Margin: The gap between the sides.
  Degree: How close or clear it is.
  Value: The figure given for the gap.
Mass_motion:
  is: A great many people or things move together.
  Mass_theme: The crowd or swarm that moves.
  Area: The space they move around in.
  Source: Where they come from.
  Path: The route they take.
  Goal: Where they end up.
  Direction: Which way they move.
Mathematical_relationship:
  is: One quantity is tied to another by a formula.
  Expression_1: The quantity being worked out.
  Expression_2: The quantity it depends on or equals.
Means:
  is: A method lets someone achieve an aim.
  Agent: The one who uses the method.
  Means: The method that is used.
  Purpose: The aim it serves.
Measurable_attributes:
  is: Something has a quality that can be given as a number.
  Entity: The thing being measured.
  Attribute: The quality measured, such as height.
  Value: The figure it comes to.
  Degree: How high or low it is.
Measure_area:
  is: A surface is measured in units such as acres.
  Unit: The measure used, such as hectares.
  Area: The land or surface measured.
  Count: How many units there are.
  Occupant: What covers the surface.
Measure_by_action:
  is: An amount is given by an action, such as a pinch or bite.
  Entity: The stuff being measured out.
  Event: The action that sets the amount.
  Count: How many such portions there are.
Measure_duration:
  is: Time is measured in units such as hours or years.
  Count: How many units there are.
  Unit: The measure used, such as days.
  Process: What goes on for that long.
Measure_linear_extent:
  is: A length or distance is measured in units such as miles.
  Count: How many units there are.
  Stuff: The thing whose length is measured.
  Unit: The measure used, such as meters.
Measure_mass:
  is: A weight is measured in units such as pounds.
  Count: How many units there are.
  Unit: The measure used, such as grams.
  Stuff: What is being weighed.
Measure_scenario:
  is: A quality of something is placed on a scale of units.
  Entity: The thing being measured.
  Attribute: The quality being measured.
  Value: Its place on the scale.
  Degree: How high or low it is.
  Unit: The step the scale is marked in.
  Count: How many units there are.
Measure_volume:
  is: An amount is measured by the space it fills.
  Count: How many units there are.
  Stuff: The substance being measured.
  Unit: The measure used, such as liters or bottles.
  Size: How big each unit is.
Measures:
  is: An amount is stated as a number of units.
  Count: How many units there are.
  Unit: The standard measure used.
  Entity: The thing being measured.
  Attribute: The quality the units measure.
Medical_conditions:
  is: Someone has a disease or other health problem.
  Patient: The one who is ill.
  Ailment: The illness they have.
  Symptom: The sign by which the illness shows.
Medical_instruments:
  is: A tool is used to examine or treat patients.
  Instrument: The medical tool itself.
Medical_interaction_scenario:
  is: A health worker sees and cares for a patient.
  Medic: The one who gives the care.
  Affliction: The health problem being dealt with.
  Patient: The one who gets the care.
  Body_system: The part of the body concerned.
  Medical_center: The hospital or clinic involved.
Medical_intervention:
  is: A drug or procedure is used against a health problem.
  Intervention: The drug or procedure used.
  Result: What the treatment achieves.
  Medical_condition: The problem being treated.
  Medical_professional: The one who gives the treatment.
  Patient: The one who is treated.
  Side_effects: The unwanted things the treatment also does.
  Extent: How far the treatment works.
  Frequency_of_success: How often the treatment works.
Medical_professionals:
  is: Someone's job is caring for people's health.
  Professional: The doctor, nurse or other health worker.
  Affliction: The illness they specialize in.
  Body_system: The part of the body they specialize in.
  Employer: The one they work for.
Medical_specialties:
  is: A branch of medicine deals with certain illnesses or organs.
  Specialty: The branch of medicine.
  Body_system: The part of the body it covers.
  Affliction: The illness it deals with.
Medium:
  is: A text or broadcast is where some information appears.
  Text: The work that carries the information.
  Item: What appears in it.
Meet_specifications:
  is: Someone or something comes up to stated requirements.
  Agent: The person who measures up.
  Entity: The thing that measures up.
  Event: The action that measures up.
  Standard: The requirements that are met.
Meet_with:
  is: Someone gets together with another to talk.
  Party_1: The one who holds the meeting.
  Party_2: The one they talk with.
Meet_with_response:
  is: An act or idea gets a certain reaction.
  Trigger: What draws the reaction.
  Response: The reaction it gets.
Member_of_military:
  is: Someone serves in the armed forces.
  Person: The one who serves.
  Loyal_side: The country or side they serve.
  Military_organization: The force or unit they are in.
Membership:
  is: Someone belongs to a group or organization.
  Member: The one who belongs.
  Group: The body they belong to.
  Standing: Their status within it.
Memorization:
  is: Someone learns something by heart.
  Cognizer: The one who learns it.
  Pattern: The words or facts learned.
Memory:
  is: Someone keeps something in mind or calls it back.
  Cognizer: The one who remembers.
  Content: What is remembered or forgotten.
  Topic: What the memory is about.
  Experience: The past episode the memory comes from.
Mental_activity:
  is: Someone has something going on in their mind.
  Sentient_entity: The one who thinks or feels.
  Content: What is in their mind.
  Topic: What their thoughts are about.
  Expressor: The look or gesture that shows their thoughts.
  Paradigm: The outlook that shapes their thinking.
Mental_property:
  is: A person or their conduct is judged wise, foolish or the like.
  Protagonist: The one whose mind is judged.
  Behavior: The conduct that shows the trait.
  Practice: The kind of activity where the trait shows.
Mental_stimulus_exp_focus:
  is: Someone feels interested or absorbed as they attend to something.
  Experiencer: The one whose mind is engaged.
  Topic: What the interest is about.
  Stimulus: What engages their mind.
  State: The frame of mind they are in.
  Expressor: The look or gesture that shows it.
Mental_stimulus_stimulus_focus:
  is: Something is interesting or dull to those who attend to it.
  Experiencer: The one who finds it so.
  Stimulus: The thing that is interesting or dull.
Mention:
  is: Someone refers to something briefly, in passing.
  Communicator: The one who brings it up.
  Message: What is said about it.
  Medium: The text or channel where it comes up.
  Specified_content: The thing referred to.
Military:
  is: An armed force serves a country or cause.
  Force: The army, navy or similar body.
  Possessor: The country or leader it serves.
Military_operation:
  is: An armed force carries out a planned mission.
  Force: The troops who carry it out.
  Area: The region where they operate.
  Opponent: The enemy they act against.
  Goal: What the mission is meant to achieve.
Mining:
  is: Someone digs minerals out of the earth.
  Miner: The one who digs.
  Resource: The mineral being dug for.
Misdeed:
  is: Someone does something morally wrong.
  Wrongdoer: The one who does wrong.
  Misdeed: The wrong that is done.
  Injured_party: The one who is wronged.
Money:
  is: Cash or funds can be used to pay for things.
  Money: The cash or funds.
Morality_evaluation:
  is: A person or act is judged as good or evil.
  Evaluee: The one whose morals are judged.
  Behavior: The conduct judged right or wrong.
  Expressor: The look or gesture that shows their character.
Motion:
  is: Something goes from one place to another.
  Theme: The thing that moves.
  Source: Where it starts from.
  Path: The route it takes.
  Goal: Where it ends up.
  Area: The space it moves around in.
  Distance: How far it moves.
  Direction: Which way it moves.
Motion_directional:
  is: Something moves in a set direction, usually up or down.
  Area: The space in which it rises or falls.
  Goal: Where it ends up.
  Path: The route it takes.
  Theme: The thing that rises or falls.
  Source: Where it starts from.
  Direction: Which way it goes.
  Point_of_contact: The part of it that lands first.
Motion_noise:
  is: Something moves along making a noise.
  Theme: The thing that moves noisily.
  Source: Where it starts from.
  Path: The route it takes.
  Goal: Where it ends up.
  Area: The space it moves around in.
Motion_scenario:
  is: Something leaves one place, travels and reaches another.
  Duration: How long the trip lasts.
  Area: The space the movement stays within.
  Cotheme: Something else that moves along with it.
  Distance: How far it travels.
  Goal: The place it reaches.
  Path: The route it takes.
  Source: The place it leaves.
  Speed: How fast it travels.
  Theme: The thing that travels.
  Mode_of_transportation: The vehicle or transport used.
Moving_in_place:
  is: Something shakes, swings or spins without going anywhere.
  Theme: The thing that shakes or spins.
  Fixed_location: The point it moves around.
  Periodicity: How often the movement repeats.
  Angle: How far it turns.
Name_conferral:
  is: Someone gives a name to a person or thing.
  Entity: The one that gets the name.
  Name: The name that is given.
  Speaker: The one who gives the name.
  Name_source: Who or what it is named after.
Namesake:
  is: One person or thing has the same name as another.
  Entity: The one whose name is shared.
  Namesake: The other one bearing that name.
  Anchor: The one the shared name is traced to.
Natural_features:
  is: A place is a natural part of the landscape.
  Locale: The hill, river or similar feature.
Needing:
  is: Someone must have something in order to get what they want.
  Cognizer: The one who has the need.
  Requirement: What they must have.
  Dependent: The aim that depends on it.
  Consequences: What happens if they go without.
Negation:
  is: Something is said not to be so.
  Negated_proposition: The claim that is denied.
  Factual_situation: What is true instead.
Negative_conditional:
  is: Something will follow unless a condition is met.
  Profiled_possibility: The condition that would head it off.
  Anti_consequence: What follows if the condition is not met.
Network:
  is: Many people or things are joined by a web of links.
  Network: The web as a whole.
  Nodes: The people or things joined.
  Connections: The links between them.
Noise_makers:
  is: An instrument or device is built to make sound.
  Noise_maker: The thing that makes the sound.
Non-commutative_process:
  is: Someone subtracts or divides, where the order of numbers matters.
  Term_1: The number started with.
  Term_2: The number taken away or divided by.
  Calculator: The one doing the sum.
Non-commutative_statement:
  is: A subtraction or division is stated to give a certain answer.
  Term_1: The number started with.
  Term_2: The number taken away or divided by.
  Result: The answer it comes to.
Non-gradable_proximity:
  is: Something lies on a particular side of another thing.
  Ground: The thing used as a landmark.
  Figure: The thing that lies to that side.
Noncombatant:
  is: Someone is a civilian who takes no part in fighting.
  Person: The one who does not fight.
  Conflict: The war they are not fighting in.
Notability:
  is: Something stands out among its kind as worth noticing.
  Type: The kind it stands out in.
  Name: What the notable one is called.
Notification_of_charges:
  is: An authority formally accuses someone of a crime.
  Arraign_authority: The official or body bringing the accusation.
  Accused: The one who is charged.
  Charges: The crimes being alleged.
Nuclear_process:
  is: Atoms split, join or decay into other atoms.
  Element: The material whose atoms change.
  Final_element: What the atoms turn into.
  Initial_element: What the atoms were before.
Objective_influence:
  is: One thing has an effect on another, with no persuading involved.
  Influencing_entity: The thing that has the effect.
  Dependent_entity: The thing that is affected.
  Influencing_variable: The factor whose level makes a difference.
  Dependent_situation: The situation that is affected.
  Dependent_variable: The factor whose level is affected.
  Influencing_situation: The situation that has the effect.
  Degree: How strong the effect is.
Obligation_scenario:
  is: Someone gets a duty and either fulfills it or does not.
  Responsible_party: The one who has the duty.
  Duty: What they must do.
  Consequence: What follows if they fail.
Obscurity:
  is: Someone or something is known to few people.
  Entity: The one that is little known.
Obviousness:
  is: Something is easy or hard to notice or understand.
  Phenomenon: The thing that is plain or unclear.
  Attribute: The feature that shows.
  Degree: How plain it is.
  Perceiver: The one it is plain to.
Occupy_rank:
  is: Something holds a certain place in a ranking.
  Rank: The place it holds.
  Item: The thing being ranked.
  Dimension: The quality the ranking is based on.
Offenses:
  is: An act is a named kind of crime.
  Offense: The kind of crime.
  Victim: The one harmed by it.
  Perpetrator: The one who commits it.
  Punishment: The penalty it carries.
Offering:
  is: Someone makes a thing available for another to take.
  Offerer: The one who holds it out.
  Potential_recipient: The one who may take it.
  Theme: The thing on offer.
Offshoot:
  is: A smaller group has split from a larger one.
  Branch: The group that split away.
  Original_body: The group it came from.
Omen:
  is: Something is taken as a sign of what is to come.
  Predictive_phenomenon: The thing taken as a sign.
  Future_phenomenon: What it suggests will come.
  Outcome: Whether things look set to go well or badly.
  Interested_party: The one whose future is at stake.
  Strength: How strong the sign is.
Ontogeny:
  is: A living thing grows through its natural stages.
  Entity: The part or ability that develops.
  Organism: The living thing that grows.
  Domain: The respect in which it develops.
Openness:
  is: A place or route is open or closed to passage.
  Theme: The one who would go through.
  Useful_location: The place to be reached.
  Barrier: What may block the way.
Operate_vehicle:
  is: Someone drives, rows or pilots a vehicle.
  Driver: The one at the controls.
  Vehicle: The craft being steered.
  Source: Where they start from.
  Path: The ground they cover.
  Goal: Where they end up.
  Area: The space they drive around in.
  Route: The set course they follow.
Operate_vehicle_scenario:
  is: Someone starts a vehicle, steers it along and stops it.
  Operator: The one at the controls.
  Vehicle: The craft being controlled.
  Source: Where the trip starts.
  Path: The route that is taken.
  Goal: Where the trip ends.
  Area: The space the trip stays within.
Operating_a_system:
  is: Someone runs a machine, facility or service.
  System: The thing being run.
  Operator: The one who runs it.
Operational_testing:
  is: Someone runs a product to see whether it works properly.
  Tester: The one who runs the test.
  Product: The thing being tested.
  Unwanted_characteristics: The faults being looked for.
  Purpose: What the test is meant to achieve.
  Desired_state_of_affairs: How the product ought to perform.
  Tested_property: The quality being checked.
Opinion:
  is: Someone holds a view that others may not share.
  Cognizer: The one who holds the view.
  Opinion: What they think is so.
  Constancy: How steadily they hold the view.
Opportunity:
  is: Someone has a chance to do something they want.
  Opportunity: The chance that comes up.
  Agent: The one who has the chance.
  Desirable_situation: What the chance makes possible.
Optical_image:
  is: Light forms a shadow, outline or likeness of something.
  Image: The shape that is seen.
  Source: The thing it is a likeness of.
Ordinal_numbers:
  is: Something is first, second or later in an order.
  Type: The kind of thing counted.
  Starting_point: Where the counting begins.
  Basis_of_order: What the order is based on.
  Item: The thing that holds the place.
  Comparison_set: The group it is counted among.
Organization:
  is: People form a lasting body with a shared purpose.
  Organization: The body they form.
  Members: The people who belong to it.
Origin:
  is: Someone or something comes from a certain place or time.
  Entity: The one whose beginnings are given.
  Origin: Where or when it began.
Others_situation_as_stimulus:
  is: Someone is moved by what another person is going through.
  Experiencer: The one who feels pity or sympathy.
  Other: The one they feel for.
  Situation: What that person is going through.
Out_of_existence:
  is: Something is gone and exists no more.
  Entity: The thing that is gone.
Pardon:
  is: An authority officially frees someone from punishment for a crime.
  Offender: The one who is let off.
  Authority: The official who lets them off.
  Offense: The crime that is excused.
Part_edge:
  is: A part lies along the border of something.
  Whole: The thing that has the border.
  Part: The strip along its border.
Part_inner_outer:
  is: A part is the inside or the outside of something.
  Part: The inner or outer portion.
  Whole: The thing it belongs to.
Part_ordered_segments:
  is: A part is one of a series that makes up a whole.
  Ordinality: Where it comes in the series.
  Part: The section, such as a chapter.
  Whole: The thing divided into sections.
Part_orientational:
  is: A part is the top, bottom, front or side of something.
  Part: The portion facing that way.
  Whole: The thing it belongs to.
Part_piece:
  is: A bit has been cut or broken from some material.
  Piece: The slice, lump or scrap.
  Substance: What it is a bit of.
  Piece_prop: A quality of the bit, such as size.
Part_whole:
  is: Something is a portion of a larger thing.
  Part: The smaller portion meant.
  Whole: The larger thing it belongs to.
  System: The wider arrangement the part works within.
Partiality:
  is: Someone deciding a matter favors one side or stays neutral.
  Decision_maker: The one who is biased or neutral.
  Side_1: The side that may be favored.
  Sides: The rival sides, named together.
  Side_2: The side that may lose out.
  Manifestation_of_bias: The act in which the leaning shows.
  Dispute: The matter being decided.
  Judge: The one who sees them as biased or neutral.
  Expressor: The look or gesture that shows the leaning.
Participation:
  is: Someone takes part in an event or undertaking.
  Participants: Those taking part, named together.
  Participant_1: The one who takes part.
  Participant_2: Another who takes part with them.
  Event: What they take part in.
  Institution: The body or scheme they are involved in.
  Degree_of_involvement: How deeply they are involved.
Partitive:
  is: Some members are picked out of a larger group.
  Subset: The ones picked out.
  Group: The larger group they come from.
Passing:
  is: A player sends the ball to a teammate.
  Agent: The one who sends it.
  Theme: The ball or other thing sent.
  Source: Where it is sent from.
  Path: The route it takes.
  Recipient: The one it is sent to.
  Area: The space where it is sent around.
  Result: What comes of the pass.
  Initial_state: How the thing was before the pass.
Passing_off:
  is: Someone presents a thing as something it is not.
  Agent: The one who misrepresents it.
  Item: The thing falsely presented.
  Simulated_entity: What it is claimed to be.
  Audience: The ones meant to be fooled.
Path_shape:
  is: A road or route winds, dips or runs a certain way.
  Source: Where the route begins.
  Path: What the route runs along or through.
  Goal: Where the route leads.
  Road: The road or line being described.
  Area: The region it runs around in.
  Path_shape: The form the route takes.
  Direction: Which way it runs.
Path_traveled:
  is: A moving thing follows a certain course.
  Path: The course that is followed.
  Theme: The thing that follows it.
  Landmark: What the course goes around or past.
  Length: How long the course is.
Patrolling:
  is: Guards move around an area to keep watch on it.
  Patrol: The ones making the rounds.
  Ground: The area being watched.
  Unwanted_entity: The threat they look out for.
  Purpose: What the rounds are meant to achieve.
  Desired_state_of_affairs: How the area ought to stay.
Pattern:
  is: Things are laid out in a recognizable arrangement.
  Entities: The things that form the arrangement.
People:
  is: Someone is mentioned simply as a human being.
  Person: The human being meant.
People_along_political_spectrum:
  is: Someone is described by their political leaning.
  Individual: The one who holds the views.
  Position_qualifier: How far toward one end they lean.
People_by_age:
  is: Someone is described by their stage of life.
  Person: The child, adult or elder.
  Age: How old they are.
People_by_jurisdiction:
  is: Someone is described by the state or authority they come under.
  Person: The citizen or subject.
  Jurisdiction: The country or district they belong to.
  Authority: The ruler they come under.
People_by_military_specialty:
  is: A soldier is described by the job they are trained for.
  Fighter: The soldier with that job.
  Place_of_operation: Where they carry out the job.
  Loyal_side: The country or side they serve.
  Military_organization: The force or unit they are in.
People_by_morality:
  is: Someone is described by how good or wicked they are.
  Person: The one whose character is judged.
People_by_origin:
  is: Someone is described by where they come from.
  Origin: The place they come from.
  Person: The one from that place.
People_by_religion:
  is: Someone is described by their faith.
  Person: The one who follows the faith.
  Religion: The faith they follow.
People_by_residence:
  is: Someone is described by living with or near another person.
  Known_resident: The one whose neighbor or housemate is meant.
  Indicated_resident: The neighbor or housemate.
  Residents: The people living close, named together.
People_by_vocation:
  is: Someone is described by the work they do.
  Person: The one who has the occupation.
  Employer: The one they work for.
Perception:
  is: Someone takes something in through the senses.
  Perceiver: The one who senses it.
  Phenomenon: The thing that is sensed.
  Sought_phenomenon: What they hope to detect.
Perception_active:
  is: Someone deliberately looks at, listens to or sniffs something.
  Perceiver_agentive: The one paying attention.
  Phenomenon: What they turn their senses to.
  Body_part: The eyes or other organ used.
  Direction: Which way they turn their attention.
  Expected_entity: What they are watching or listening for.
  Obscuring_medium: What they have to look or listen through.
Perception_body:
  is: Someone feels an ache, itch or other sensation in their body.
  Experiencer: The one who feels it.
  Body_part: The part where it is felt.
