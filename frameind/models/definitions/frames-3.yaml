Perception_experience:
  is: Someone sees, hears or otherwise senses something without trying to.
  Perceiver_passive: The one who happens to sense it.
  Phenomenon: What is seen, heard or felt.
  Body_part: The organ that picks it up.
  Contrastive_context: The background it stands out against.
  Obscuring_medium: What it is sensed through.
Performers:
  is: Someone's job is to act or play for an audience.
  Person: The actor, musician or player.
  Employer: The one who pays them to perform.
Performers_and_roles:
  is: Someone plays a part in a show or film.
  Audience: The people who watch.
  Medium: Where it is shown, such as television.
  Performance: The show or film.
  Performer: The one who plays the part.
  Score: The music that is performed.
  Script: The written text that is performed.
  Type: The kind of show it is.
  Role: The character or part played.
  Performer1: The first of two who appear together.
  Performer2: The one who appears alongside them.
Performing_arts:
  is: Music, drama or dance is put on for an audience.
  Performer: The one who acts, plays or dances.
  Personnel: The people working behind the scenes.
  Audience: The people who watch or listen.
  Performance: The show that is put on.
  Script: The written text it follows.
  Score: The written music it follows.
  Type: The kind of show it is.
  Medium: How it reaches people, such as by radio.
Personal_relationship:
  is: People are friends, lovers or spouses.
  Partner_1: The one described as friend or partner.
  Partner_2: The one whose friend or partner they are.
  Partners: Both people, named together.
  Relationship: The bond between them.
  Source_of_relationship: Where the bond comes from.
Personal_success:
  is: Someone does well in life or in a career.
  Person: The one who makes it.
  Endeavor: The pursuit they do well in.
Physical_artworks:
  is: An object is a picture, statue or other work of art.
  Artifact: The picture or sculpture.
  Represented: What the work shows.
  State_of_represented: How the subject is shown to be.
Physical_entity:
  is: Something exists as matter that takes up space.
  Entity: The material thing itself.
  Constituents: What it is made of.
Piracy:
  is: Someone illegally seizes a ship, plane or car by force.
  Perpetrator: The one who hijacks it.
  Vehicle: The craft that is seized.
  Victim: The people aboard or who own it.
Placing:
  is: Someone puts a thing in a place.
  Agent: The one who puts it there.
  Theme: The thing that is put.
  Goal: Where it is put.
  Cause: The force or event that puts it there.
Placing_scenario:
  is: A thing is brought to a place and then rests there.
  Agent: The one who brings it.
  Theme: The thing that comes to rest.
  Goal: Where it comes to rest.
  Cause: The force or event that brings it.
Planned_trajectory:
  is: Someone or something is on an intended route to somewhere.
  Theme: The one on the way.
  Source: Where the route begins.
  Path: What the route passes through.
  Goal: Where they are headed.
Planting:
  is: Someone puts seeds or plants in the soil to grow.
  Agent: The one who sows.
  Theme: The seeds or plants.
  Ground: The soil or land they go into.
Plants:
  is: A living thing is a tree, weed or other plant.
  Plant: The growing thing meant.
Point_of_dispute:
  is: A matter is open to debate or disagreement.
  Question: The matter not yet settled.
Political_actions:
  is: People strike or act together to press for change.
  Activists: The people who take action.
  Institution: The body they put pressure on.
  Demands: What they want done.
Political_locales:
  is: A place is a country, city or other governed area.
  Locale: The governed area meant.
Popularity:
  is: Someone or something is liked by many people, or few.
  Evaluee: The one that is widely liked or not.
Posing_as:
  is: Someone pretends to be a different person.
  Agent: The one who pretends.
  Simulated_entity: Who they claim to be.
Position_on_a_scale:
  is: Something is high or low on some measure.
  Item: The thing being rated.
  Variable: The measure it is rated on.
  Value: The level it is at.
Possession:
  is: Someone has or owns something.
  Owner: The one it belongs to.
  Possession: The thing they have.
Possibility:
  is: Something can or might happen.
  Possible_event: What could take place.
  Condition: What would allow it to happen.
Post_getting:
  is: Someone now has a thing after obtaining it.
  Recipient: The one who now has it.
  Theme: The thing they obtained.
Post_giving:
  is: A giver no longer has a thing after handing it over.
  Donor: The one who gave it away.
  Theme: The thing that was given.
  Recipient: The one who now has it.
Post_lose_possession:
  is: Someone is now without a thing they used to have.
  Owner: The one who used to have it.
  Possession: The thing now gone from them.
Post_receiving:
  is: Someone now has a thing that another gave them.
  Recipient: The one who now has it.
  Donor: The one it came from.
  Theme: The thing that was received.
Post_transfer:
  is: A thing is with its new holder after changing hands.
  Donor: The one who held it before.
  Theme: The thing that changed hands.
  Recipient: The one who holds it now.
Posture:
  is: Someone is standing, sitting, lying or otherwise holding their body.
  Agent: The one in that position.
  Location: Where they stand, sit or lie.
  Point_of_contact: The body part bearing their weight.
Practice:
  is: Someone goes through an activity to get ready or get better.
  Action: What is being rehearsed.
  Agent: The one who rehearses.
  Occasion: The real event they are preparing for.
Praiseworthiness:
  is: A person or act deserves praise or blame.
  Evaluee: The one who deserves it.
  Behavior: The conduct that earns it.
Prank:
  is: Someone plays a trick on another for fun.
  Prank: The trick that is played.
  Joker: The one who plays it.
  Victim: The one it is played on.
Pre_getting:
  is: Someone does not yet have a thing they will obtain.
  Recipient: The one who will get it.
  Theme: The thing yet to be obtained.
Pre_giving:
  is: Someone still has a thing they will give away.
  Donor: The one who will give it.
  Theme: The thing yet to be given.
Pre_lose_possession:
  is: Someone still has a thing they will later be without.
  Owner: The one who has it for now.
  Possession: The thing they will part with.
Pre_receiving:
  is: Someone does not yet have a thing another will give them.
  Recipient: The one who will receive it.
  Donor: The one who still has it.
  Theme: The thing yet to be received.
Pre_transfer:
  is: A thing is still with its holder before changing hands.
  Donor: The one who holds it for now.
  Theme: The thing that will change hands.
Precariousness:
  is: Something is steady or is in danger of falling.
  Theme: The thing that might fall.
  Falling_event: The fall or collapse that threatens.
  Dangerous_entity: What threatens to bring it down.
  Situation: The circumstances that make it unsteady.
Precipitation:
  is: Rain, snow or hail falls from the sky.
  Precipitation: The water or ice that falls.
  Place: Where it falls.
  Time: When it falls.
  Quantity: How much comes down.
  Temperature: How warm or cold it is.
Predicament:
  is: Someone is in a difficult situation.
  Experiencer: The one in trouble.
  Situation: The trouble they are in.
Predicting:
  is: Someone says what will happen in the future.
  Speaker: The one who makes the forecast.
  Eventuality: What they say will happen.
  Medium: The text or channel carrying the forecast.
  Topic: What the forecast is about.
  Time_of_eventuality: When it is supposed to happen.
  Accuracy: How correct the forecast is.
Preference:
  is: Someone likes one option better than another.
  Experiencer: The one who has the liking.
  Event: What they would rather have happen.
  Focal_participant: The person or thing they would rather have.
  Location_of_event: Where they would rather it happened.
  Contrast: The option they like less.
  Purpose_of_event: What the favored option is for.
  Time_of_event: When they would rather it happened.
Preferred_alternative_scenario:
  is: Of two possible courses, one leads to a better result.
  Profiled_possibility: The course being put forward.
  Opposite_possibility: The other course that could be taken.
  Positive_consequence: The good result of the better course.
  Undesirable_consequence: The bad result of the worse course.
Preliminaries:
  is: Early steps prepare the way for a main effort.
  Agent: The one who lays the groundwork.
  Preparatory_act: The step taken in advance.
  Purpose: The main effort being prepared for.
  Preparatory_phase: The period of getting ready.
  Domain_of_relevance: The area the groundwork concerns.
Presence:
  is: Someone or something is at a place, or is missing from it.
  Entity: The one that is there or not.
  Location: The place in question.
Presentation_of_mitigation:
  is: A speaker points to something that makes matters less bad.
  Mitigating_situation: The fact that softens the bad news.
Preserving:
  is: Someone treats a thing so that it will not rot.
  Agent: The one who treats it.
  Medium: The salt, vinegar or other substance used.
  Patient: The thing kept from rotting.
Prevarication:
  is: Someone lies or avoids telling the truth.
  Speaker: The one who lies.
  Addressee: The one lied to.
  Topic: What the lie is about.
Prevent_or_allow_possession:
  is: Someone is allowed to have something or is kept from it.
  Potential_hindrance: The circumstance that may keep it from them.
  State_of_affairs: What they are granted or denied.
  Agent: The one who grants or denies it.
  Protagonist: The one who gets it or goes without.
Preventing_or_letting:
  is: Someone or something stops an event or lets it happen.
  Potential_hindrance: The thing that could stand in the way.
  Event: What is stopped or allowed.
  Agent: The person who stops or allows it.
  Allowed_category: The kind of thing that is let through.
Price_per_unit:
  is: Something is charged for at so much per unit.
  Product: What is being charged for.
  Price: The charge for each unit.
  Seller: The one who charges it.
  Buyer: The one who pays it.
Prison:
  is: A building is used to hold people accused or convicted of crimes.
  Penal_institution: The jail or prison.
  Operator: The one who runs it.
  Inmates: The people held in it.
  Security: How tightly it is guarded.
Probability:
  is: The chance of something happening is put at some level.
  Odds: The chance given as a figure.
  Position: How high or low the chance is.
  Hypothetical_event: What may or may not happen.
Process:
  is: Something unfolds through a series of steps.
  Process: The series of steps.
Process_completed_state:
  is: A process has run its full course and is over.
  Process: What is now finished.
Process_continue:
  is: Something already under way keeps going.
  Event: What keeps going on.
  Next_subevent: The step that comes next.
Process_end:
  is: A process reaches its natural finish.
  Process: What comes to a close.
  Final_subevent: The step it ends with.
Process_initial_state:
  is: Things stand as they are just before a process begins.
  Process: What is about to begin.
Process_pause:
  is: A process stops for a while.
  Process: What is on hold.
  Final_subevent: The last step before the break.
Process_resume:
  is: A process starts again after a break.
  Process: What gets going again.
Process_start:
  is: An event or process begins to happen.
  Event: What gets under way.
  Initial_subevent: The step it begins with.
Process_stop:
  is: A process ceases, whether or not it was finished.
  Process: What no longer goes on.
  Final_subevent: The last step before it ceases.
Process_stopped_state:
  is: A process is at a standstill after ceasing.
  Process: What is no longer going on.
Process_uncompleted_state:
  is: A process has begun but has not been finished.
  Process: What is still unfinished.
Processing_materials:
  is: Someone treats a material to change its qualities.
  Agent: The one who treats it.
  Alterant: The substance applied to change it.
  Material: The stuff being treated.
Procreative_sex:
  is: Two partners have sex in order to have offspring.
  Participants: Both partners, named together.
  Participant_1: The first of the partners.
  Participant_2: The one they try to conceive with.
Product_delivery:
  is: Goods that were bought are brought to the buyer.
  Deliverer: The one who brings them.
  Goal: The address they are brought to.
  Goods: The things that were bought.
  Purchaser: The one who bought them.
Product_development:
  is: Someone designs a new product and gets it working.
  Developer: The one who designs it.
  Product: The new thing being worked on.
Product_development_scenario:
  is: A product goes from idea through design and testing to release.
  Developer: The one who takes it through those stages.
  Entity: The product that takes shape.
Product_line:
  is: A maker offers a range of related products.
  Brand: The label they are sold under.
  Collection: The range as a whole.
  Products: The items in the range.
  Designer: The one who designed them.
  Collection_name: What the range is called.
Progression:
  is: Something moves on to a more advanced stage.
  Entity: The thing that advances.
Prohibiting_or_licensing:
  is: A rule forbids or permits something.
  State_of_affairs: What is banned or allowed.
  Principle: The rule that bans or allows it.
Project:
  is: Someone has an organized plan of work toward an aim.
  Agent: The one who runs the work.
  Field: The area the work is in.
  Activity: What the work consists of.
  Goal: What it is meant to achieve.
  Salient_entity: The thing the work centers on.
  Project: The program or scheme.
Proliferating_in_number:
  is: The number of things of some kind rises or falls.
  Set: The things that multiply or dwindle.
  Difference: How much the number changes.
  Final_number: How many there are afterward.
  Initial_number: How many there were before.
  Initial_state: How things stood before.
  Final_state: How things stand afterward.
  Correlated_variable: Another quantity the number changes along with.
  Initial_correlate: Where that other quantity starts.
  Final_correlate: Where that other quantity ends.
Prominence:
  is: Something stands out and draws attention.
  Entity: The thing that stands out.
  Attribute: The quality it stands out for.
Proper_reference:
  is: A word points to the very thing itself, in the strict sense.
  Entity: The thing being named.
  Intended_referent: Exactly what the speaker means by it.
Proportion:
  is: A certain share of a group meets some condition.
  Criteria: The condition for being counted.
  Subset: The members who meet it.
  Ratio: How large their share is.
Proportional_quantity:
  is: An amount is given by comparison with another amount.
  Denoted_quantity: The amount actually meant.
  Mass: The stuff being measured.
  Individuals: The things being counted.
  Reference_quantity: The amount it is compared with.
  Q_prop: A comment on the amount.
Protecting:
  is: Someone or something keeps a valued thing safe from harm.
  Protection: The guard or shield.
  Danger: The harm being kept away.
  Asset: What is kept safe.
Protest:
  is: People publicly show that they object to something.
  Protester: The one who demonstrates.
  Issue: The matter they are objecting about.
  Side: The position they stand for.
  Action: The act they oppose or call for.
Provide_lodging:
  is: Someone gives another a place to stay.
  Host: The one who puts them up.
  Lodger: The one given a place.
  Residence: The place that is provided.
Proximity_image_schema:
  is: The space around something divides into near and far.
  Near_profiled_region: The area that counts as close.
  Ground: The thing distance is judged from.
  Degree: How near or far it is.
  Distant_profiled_region: The area that counts as far.
Public_services:
  is: An organization provides something the community needs.
  Institution: The body that provides it.
  Domain: The area of need it covers.
  Target_group: The people it serves.
  Service_action: What it does for them.
Publishing:
  is: Someone issues a book or other work to the public.
  Publisher: The one who issues it.
  Work: What is put out.
  Author: The one who wrote it.
  Audience: The people it is issued for.
Punctual_perception:
  is: Someone catches sight of something for just a moment.
  Perceiver: The one who gets the glimpse.
  Phenomenon: What is briefly seen.
  Body_part: The eye or other organ that catches it.
Purpose:
  is: Someone has an aim they intend to achieve.
  Agent: The one who has the aim.
  Goal: What they want to achieve.
  Means: What is done or used to achieve it.
  Attribute: The quantity a target is set for.
  Value: The level they aim to reach.
  Restrictor: What narrows down which aim is meant.
Putting_out_fire:
  is: Someone makes a fire stop burning.
  Agent: The one who puts it out.
  Fire: The flames that are put out.
Quantified_mass:
  is: There is a large or small amount of something.
  Quantity: How much or how many.
  Mass: The stuff being measured.
  Individuals: The things being counted.
  Q_prop: A comment on the amount, such as huge.
Quantity:
  is: The amount or level of something is itself talked about.
  Entity: The thing there is an amount of.
  Quantity: The amount or level under discussion.
  Value: The figure it comes to.
Quarreling:
  is: People argue angrily with each other.
  Arguers: The people arguing, named together.
  Arguer1: The first person in the row.
  Arguer2: The one they argue with.
  Issue: What they argue about.
  Amount_of_discussion: How much arguing there is.
Questioning:
  is: Someone asks another person for information.
  Speaker: The one who asks.
  Addressee: The one expected to answer.
  Message: The question that is put.
  Topic: What the question is about.
Quitting:
  is: A worker chooses to leave a job.
  Employee: The one who resigns or retires.
  Employer: The one they stop working for.
  Field: The line of work they leave.
  Position: The job they give up.
Quitting_a_place:
  is: Someone leaves a place and gives up being there.
  Self_mover: The one who withdraws.
  Source: The place they give up.
Race_descriptor:
  is: Someone is described by race or skin color.
  Person: The one being described.
Range:
  is: Something can reach or be sensed only up to a certain distance.
  Event: What can be done within that distance.
  Participant: The one whose reach it is.
  Instrument: The weapon or device whose reach it is.
  Distance: How far the reach extends.
Rank:
  is: Something has a level within an ordered system.
  Rank: The level in question.
  Item: The thing at that level.
Ranked_expectation:
  is: Something is more or less than one would have expected.
  Entity: The thing measured against expectations.
Rape:
  is: Someone forces sex on a person without their consent.
  Perpetrator: The one who commits the assault.
  Victim: The one who is assaulted.
  Event: The assault that takes place.
Rashness:
  is: Someone acts without thinking of the risks.
  Protagonist: The one who is reckless.
  Action: The reckless thing they do.
Rate_description:
  is: Something is described as happening at a fast or slow pace.
  Event: What happens at that pace.
  Rate: How fast or often it happens.
Rate_quantification:
  is: A figure is given for how fast or often something happens.
  Event: The happening being counted.
  Rate: The figure per unit of time.
  Entity: The thing the figure applies to.
Ratification:
  is: An official body gives final approval to a treaty or proposal.
  Ratifier: The body that approves it.
  Proposal: What is made binding.
Reading_activity:
  is: Someone spends time reading something.
  Reader: The one who reads.
  Text: What is being read.
  Topic: What they read about.
  Sought_phenomenon: What they hope to find in it.
Reading_aloud:
  is: Someone speaks written words for others to hear.
  Addressee: The one being read to.
  Speaker: The one who reads out.
  Text: What is read out.
Reading_perception:
  is: Someone looks through a text and takes in what it says.
  Reader: The one who takes it in.
  Text: The writing they go through.
  Sought_phenomenon: What they are looking for in it.
Reason:
  is: Something gives a person a motive to act.
  Agent: The one who has the motive.
  Action: What they are moved to do.
  State_of_affairs: The situation that moves them.
Reasoning:
  is: Someone makes a case that something is true or false.
  Content: The claim being argued.
  Arguer: The one making the case.
  Support: The grounds they offer.
Reassuring:
  is: Someone says something to ease another's worry.
  Speaker: The one who offers comfort.
  Experiencer: The one who is worried.
  Message: The comforting thing said.
  Situation: What the worry is about.
  Amount_of_reassurance: How much comfort is given.
Rebellion:
  is: People rise up against those who rule them.
  Rebel: The one who rises up.
  Current_leadership: The rulers being opposed.
  Current_order: The system being opposed.
  New_order: The system wanted in its place.
Receive_visitor_scenario:
  is: A host greets a visitor, entertains them and sees them off.
  Host: The one who takes the visitor in.
  Visitor: The one who comes to call.
Receiving:
  is: Someone gets a thing that another gives or sends.
  Recipient: The one who gets it.
  Donor: The one it comes from.
  Theme: The thing that is received.
  Purpose_of_donor: What the giver hopes to achieve.
  Mode_of_transfer: How it is passed, such as by mail.
  Countertransfer: What is given in return.
  Purpose_of_theme: What the thing is meant for.
Receiving_scenario:
  is: Someone lacks a thing, is given it and then has it.
  Recipient: The one who comes to have it.
  Donor: The one it comes from.
  Theme: The thing that reaches them.
  Mode_of_transfer: How it is passed to them.
Reciprocality:
  is: Two or more parties relate to each other in the same way.
  Protagonist_1: The party mentioned first.
  Protagonist_2: The party on the other side.
  Protagonists: All the parties, named together.
Recording:
  is: Someone sets down information so that it lasts.
  Agent: The one who sets it down.
  Phenomenon: The event or fact set down.
  Attribute: The quantity being noted.
  Value: The figure that is noted.
  Entity: The thing the note is about.
Records:
  is: A document or recording keeps information for later.
  Record: The log, book or recording.
  Data: The information it holds.
  Recorder: The one who keeps it.
  Title: What it is called.
Recovery:
  is: Someone gets well after an illness or injury.
  Patient: The one who gets well.
  Affliction: The illness or injury they get over.
  Body_part: The part that heals.
Redirecting:
  is: Something moving is turned onto a different course.
  Theme: The thing that is diverted.
  Original_path: The route it was on.
  Path: The new route it takes.
  Goal: Where it now goes.
  Direction: Which way it now heads.
  Agent: The person who diverts it.
  Cause: The thing or event that diverts it.
Reference_text:
  is: A text points its reader elsewhere for more information.
  Source_of_information: The work or passage pointed to.
  Information: What can be found there.
Referring_by_name:
  is: Someone uses a certain name when speaking of or to another.
  Speaker: The one who uses the name.
  Entity: The one the name is used for.
  Name: The name that is used.
Reforming_a_system:
  is: Someone reorganizes a system to make it work better.
  Agent: The one who overhauls it.
  Entity: The system being overhauled.
  Cause: The event or force that reshapes it.
  Initial_category: What it was before.
  Final_category: What it is turned into.
Regard:
  is: Someone has a high or low opinion of something.
  Cognizer: The one who has the opinion.
  Evaluee: The person or thing being rated.
  Judgment: How highly it is rated.
  Extent_of_acclaim: How widely the opinion is shared.
Region_with_portal:
  is: An enclosed space has an opening between inside and outside.
  Interior: The space on the inside.
  Ground: The thing that encloses the space.
  Surface: The face of the enclosure.
  Boundary: The line dividing inside from outside.
  Exterior: The space on the outside.
Rejuvenation:
  is: Someone or something brings fresh life to a tired thing.
  Entity: The thing that is revived.
  Agent: The person who revives it.
  Cause: The thing or event that revives it.
Relating_concepts:
  is: Evidence shows that two things are connected.
  Concept_1: The first thing connected.
  Concept_2: The thing it is connected to.
  Evidence: What shows the connection.
  Concepts: The connected things, named together.
  Point_of_view: The outlook from which they seem connected.
Relation:
  is: Two or more things are connected in some way.
  Entity_1: The thing mentioned first.
  Entity_2: The thing it is connected with.
  Entities: The connected things, named together.
  Relation_type: The kind of connection they have.
Relation_between_individuals:
  is: People have some kind of tie to each other.
  Individual_1: The person mentioned first.
  Individual_2: The person they are tied to.
  Relation: The tie between them.
  Individuals: The people, named together.
Relational_location:
  is: A place is identified by how it lies relative to something else.
  Profiled_region: The place that is meant.
  Ground: The thing it is identified by.
Relational_natural_features:
  is: A landform, such as a shore or summit, belongs to a larger one.
  Focal_feature: The shore, peak or similar part.
  Landmark_feature: The sea, mountain or river it belongs to.
Relational_political_locales:
  is: A town is the capital or seat of a larger area.
  Container_possessor: The area governed from there.
  Locale: The town that is the seat.
Relational_quantity:
  is: One amount is stated per unit of another.
  Rate: The figure that relates the two.
  Numerator: The amount being counted.
  Focal_entity: The thing the figure describes.
  Denominator: The unit it is counted against.
Relative_time:
  is: Something happens before, after or on time for something else.
  Focal_occasion: The event being placed in time.
  Landmark_occasion: The event it is timed against.
  Focal_participant: The person or thing that comes earlier or later.
  Interval: The gap between the two.
Releasing:
  is: A captor lets a captive go free.
  Captor: The one who lets them go.
  Theme: The one set free.
  Location_of_confinement: Where they were held.
Releasing_from_custody:
  is: Officials let a detained suspect go.
  Authorities: The officials who let them go.
  Suspect: The one who was detained.
  Holding_location: Where they were detained.
Reliance:
  is: Someone depends on a person or thing for what they need.
  Protagonist: The one who depends on it.
  Benefit: What they get from it.
  Intermediary: The person they depend on.
  Instrument: The thing they depend on.
  Purpose: What they need it in order to do.
  Means: The action they depend on.
Reliance_on_expectation:
  is: Someone makes plans trusting that something will happen.
  Cognizer: The one who counts on it.
  Expectation: What they assume will happen.
Religious_belief:
  is: Someone holds something true as a matter of faith.
  Believer: The one who has faith.
  Content: What they hold to be true.
  Role: What they take the revered figure to be.
  Element: The god or teaching they believe in.
Remainder:
  is: Some of a thing is left after the rest is gone.
  Remainder: What is left over.
  Resource: The supply it is left from.
  Original_owner: The one who had the full supply.
  Original_context: The time or setting it survives from.
Remembering_experience:
  is: Someone recalls or forgets something they lived through.
  Cognizer: The one who looks back.
  Salient_entity: The person or thing the memory centers on.
  Experience: The past episode recalled.
  Impression: How it seems in memory.
  State: The condition something is remembered in.
  Vividness: How clear the memory is.
Remembering_information:
  is: Someone can or cannot call a fact to mind.
  Cognizer: The one who recalls or forgets.
  Mental_content: The fact in question.
  Accuracy: How correctly it is recalled.
Remembering_to_do:
  is: Someone remembers or forgets to do what they meant to.
  Cognizer: The one who meant to do it.
  Action: What they meant to do.
  Salient_entity: The thing they meant to bring or handle.
Removing:
  is: Someone takes a thing away from where it was.
  Agent: The one who takes it away.
  Theme: The thing taken away.
  Source: Where it is taken from.
  Cause: The force or event that takes it away.
Removing_scenario:
  is: A thing is in a place, is taken away and is then gone.
  Agent: The one who takes it.
  Theme: The thing that ends up gone.
  Source: Where it was at first.
  Cause: The force or event that takes it.
Render_nonfunctional:
  is: Someone or something makes a device stop working.
  Agent: The person who disables it.
  Artifact: The device that stops working.
  Cause: The thing or event that disables it.
Renting:
  is: Someone pays to use another's property for a time.
  Lessee: The one who pays to use it.
  Goods: The property being used.
  Lessor: The owner who is paid.
Renting_out:
  is: An owner lets another use their property for a fee.
  Lessee: The one who gets to use it.
  Goods: The property being let.
  Lessor: The owner who lets it.
  Relay: A sign that it is passed on to another user.
Renunciation:
  is: Someone declares that they give up a claim, belief or practice.
  Speaker: The one who gives it up.
  Content: What is given up.
  Medium: The text or channel carrying the declaration.
Reparation:
  is: Someone makes up for harm they have done.
  Injured_party: The one who was harmed.
  Injury: The harm being made up for.
  Wrongdoer: The one who makes amends.
  Benefiting_action: What is done to make amends.
  Gift: What is given to make amends.
Repayment:
  is: Someone pays back money they owe.
  Loaner: The one who is paid back.
  Debtor: The one who pays back.
  Money: The sum that is paid.
  Loan: The debt being settled.
Repel:
  is: A defender holds off or drives back an attacker.
  Enemy: The attacker who is held off.
  Defender: The one who holds them off.
  Invasion_act: The attack that is withstood.
Replacing:
  is: Someone puts a new thing where an old one was.
  Agent: The one who makes the switch.
  New: What is brought in.
  Old: What is taken out.
Reporting:
  is: Someone tells the authorities about another's wrongdoing.
  Informer: The one who tells.
  Wrongdoer: The one who is told on.
  Authorities: The people who are told.
  Behavior: The wrongdoing that is revealed.
Representative:
  is: Someone speaks or acts on behalf of others.
  Representative: The one who speaks for them.
  Represented: The people or body spoken for.
Representing:
  is: One thing stands as a symbol of another.
  Phenomenon: The idea that is stood for.
  Entity: The thing that serves as the symbol.
Request:
  is: Someone asks or tells another to do something.
  Speaker: The one who asks.
  Addressee: The one asked to act.
  Message: What they are asked to do.
  Medium: The text or channel carrying the request.
Request_entity:
  is: A customer orders something from a supplier.
  Customer: The one who places the order.
  Entity: The thing that is ordered.
  Supplier: The one asked to provide it.
Required_event:
  is: Something has to happen, or trouble will follow.
  Required_situation: What has to happen.
  Negative_consequences: The trouble that follows otherwise.
Requirement_scenario:
  is: Something is needed for something else, seen from either side.
  Dependent: What cannot happen without it.
  Requirement: What must happen or be true.
  Required_entity: The thing that must be available.
  Dependent_individual: The person who has the need.
  Required_individual: The person who is needed.
Rescuing:
  is: Someone gets a person or thing out of danger.
  Agent: The one who saves.
  Patient: The one who is saved.
  Asset: The valued thing that is saved.
  Harmful_situation: The danger they are saved from.
Research:
  is: Someone studies a subject carefully to learn new things.
  Researcher: The one who does the study.
  Field: The branch of knowledge involved.
  Question: What they try to answer.
  Topic: The subject being studied.
  Duration_of_state: How long the studied condition lasts.
Reserving:
  is: Someone books a seat, room or service in advance.
  Client: The one it is held for.
  Services: What is being booked.
  Organization: The business that holds it.
  Scheduled_time: When it is booked for.
  Booker: The one who makes the booking.
  Payment: What is paid to secure it.
Reshaping:
  is: Someone or something presses or bends a thing out of its shape.
  Deformer: The person who changes its shape.
  Patient: The thing crushed or bent.
  Cause: The force that changes its shape.
  Configuration: The shape it ends up in.
  Resistant_surface: What it is pressed against.
Residence:
  is: Someone has their home in a place.
  Resident: The one who lives there.
  Location: Where they live.
  Co_resident: The one they live with.
Resolve_problem:
  is: Someone deals with a problem so that it is settled.
  Agent: The one who solves it.
  Problem: The difficulty dealt with.
  Cause: The thing or event that settles it.
  Resultant_situation: How things stand once it is settled.
Respond_to_proposal:
  is: Someone says yes or no to an offer or suggestion.
  Speaker: The one who accepts or refuses.
  Interlocutor: The one who made the offer.
  Proposal: What is accepted or refused.
Response:
  is: Someone or something acts in answer to an event.
  Response: What is done in answer.
  Responding_entity: The thing that reacts.
  Trigger: The event that prompts the reaction.
  Agent: The person who reacts.
Response_scenario:
  is: One event prompts a reaction, seen from either side.
  Responding_entity: The thing that reacts.
  Trigger: The event that comes first.
  Response: The reaction that follows.
  Agent: The person who reacts.
Responsibility:
  is: Someone is the one answerable for an act.
  Act: What they are answerable for.
  Agent: The one who is answerable.
Rest:
  is: One part of a whole is set aside, leaving the other part.
  Part: The portion already accounted for.
  Rest: The portion that completes the whole.
  Whole: What the two make up together.
Result_of_attempt_scenario:
  is: An attempt ends either well or badly.
  Agent: The one who tried.
  Goal: What they tried to achieve.
  Role: The capacity in which they tried.
  Action: What they did in trying.
Resurrection:
  is: Someone dead comes back to life.
  Protagonist: The one who lives again.
Retaining:
  is: Someone keeps a thing instead of giving it up.
  Agent: The one who keeps it.
  Theme: The thing that is kept.
Reveal_secret:
  is: Someone makes known something that was being kept hidden.
  Speaker: The one who lets it out.
  Information: The secret that is told.
  Topic: What the secret is about.
  Medium: The text or channel where it comes out.
  Source_material: The documents the secret is drawn from.
Revenge:
  is: Someone hurts another to pay them back for a wrong.
  Avenger: The one who strikes back.
  Offender: The one who did the first wrong.
  Punishment: What is done to get even.
  Injury: The wrong being paid back.
  Injured_party: The one who suffered the first wrong.
Revolution:
  is: People overthrow their rulers and change the whole system.
  Agent: The one working for the overthrow.
  Current_leadership: The rulers being overthrown.
  Current_order: The system being swept away.
Rewards_and_punishments:
  is: Someone treats another well or harshly because of what they did.
  Evaluee: The one rewarded or punished.
  Reason: The conduct that earned it.
  Agent: The one who rewards or punishes.
  Response_action: The reward or penalty given.
Ride_vehicle:
  is: Someone travels as a passenger in a vehicle.
  Theme: The one who is carried.
  Vehicle: The craft they ride in.
  Source: Where the ride starts.
  Path: The ground the ride covers.
  Goal: Where the ride ends.
  Area: The region they ride around in.
  Road: The road or track used.
  Route: The set course the vehicle follows.
Rising_to_a_challenge:
  is: Someone proves equal to a hard task when it comes.
  Protagonist: The one who proves equal to it.
  Activity: The hard task they face.
  Relevant_feature: The quality the task calls for.
Risk_scenario:
  is: Something valued could come to harm.
  Asset: The thing that could be harmed.
  Harmful_event: The bad thing that could happen.
  Situation: The circumstances that make harm possible.
Risky_situation:
  is: A situation or thing poses a danger.
  Situation: The circumstances that are dangerous.
  Asset: What could be harmed.
  Dangerous_entity: The person or thing that poses the threat.
Rite:
  is: People carry out a religious or solemn ceremony.
  Leader: The one who conducts the ceremony.
  Member: The one who goes through it.
  Organization: The church or group it belongs to.
  Instrument: The item used in it.
  Desired_state_of_affairs: What it is hoped to bring about.
  Type: The kind of ceremony.
  Object: The thing being blessed.
  New_status: The standing the ceremony gives.
  Guardian: The god or sponsor whose care is sought.
Roadways:
  is: A road, track or path lets people travel between places.
  Roadway: The road or track.
  Frequency_of_use: How busy it is.
  Abundant_entities: What it is lined or filled with.
  Length: How long it is.
Robbery:
  is: Someone steals from a person or place by force or threat.
  Perpetrator: The one who robs.
  Victim: The person who is robbed.
  Source: The place that is robbed.
  Goods: What is taken away.
Rope_manipulation:
  is: Someone ties, braids or tangles a cord.
  Agent: The one who works the cord.
  Rope: The cord being worked.
  Knot: The knot or braid formed.
Rotting:
  is: Food or other once living matter decays.
  Patient: The thing that decays.
Run_risk:
  is: Someone is exposed to the chance of a bad result.
  Protagonist: The one taking the chance.
  Bad_outcome: What could go wrong.
  Asset: What they could lose.
  Action: What they do that exposes them.
Sacrificing_for:
  is: Someone gives up one valued thing to gain another.
  Agent: The one who gives it up.
  Asset: What is given up.
  Benefit: What is gained by it.
Satisfying:
  is: Someone or something is enough to meet a need or demand.
  Agent: The person who meets it.
  Entity: The thing that meets it.
  Event: The action that meets it.
  Standard: The need or demand that is met.
Scarcity:
  is: Something is in short or plentiful supply.
  Collection: The things that are scarce or plentiful.
  Quantity: How much is available.
  Place: Where the supply is short or plentiful.
  Measure: The yardstick for judging the supply.
Scheduling:
  is: Someone sets the time for an event.
  Agent: The one who sets the time.
  Event: What is put on the calendar.
  Scheduled_time: When it is set for.
Scope:
  is: Something covers a wide or narrow range.
  Event: The activity whose reach is described.
  Attribute: The respect in which it is wide or narrow.
  Salient_entity: The thing that the range concerns.
Scouring:
  is: Someone goes through a place thoroughly to find something.
  Searcher: The one who combs through it.
  Ground: The place being combed.
  Sought_entity: What they hope to find.
Scrutinizing_for:
  is: Someone examines a thing to see whether something particular is there.
  Cognizer: The one who examines.
  Ground: The thing being examined.
  Phenomenon: What they are checking for.
Scrutiny:
  is: Someone looks closely at something to learn about it.
  Cognizer: The one who looks closely.
  Ground: The thing or area studied.
  Medium: The report or work presenting the study.
  Instrument: The tool used to examine it.
  Phenomenon: What they hope to find.
Searching_scenario:
  is: Someone looks for something and either finds it or does not.
  Cognizer: The one who looks.
  Ground: Where they look.
  Phenomenon: What they look for.
Secrecy_status:
  is: Something is kept secret or is out in the open.
  Phenomenon: The thing that is secret or known.
See_through:
  is: Someone recognizes the truth behind a pretense.
  Cognizer: The one who is not fooled.
  State_of_affairs: The truth they recognize.
  Focal_entity: The person or pretense that fails to fool them.
  Means: How they work it out.
  Medium: The text or channel where they spot it.
  Topic: What the pretense is about.
Seeking:
  is: Someone tries to find a person or thing.
  Cognizer_agent: The one who is looking.
  Sought_entity: What they want to find.
Seeking_to_achieve:
  is: Someone strives to get something or bring something about.
  Agent: The one who strives.
  Sought_entity: The thing they want to get.
  State_of_affairs: The situation they want to bring about.
Self_control:
  is: Someone holds back an urge, or fails to.
  Agent: The one who has the urge.
  Event: What they try not to do.
Self_motion:
  is: A person or animal moves under their own power.
  Self_mover: The one who walks, runs or swims.
  Source: Where they start from.
  Path: The route they take.
  Goal: Where they end up.
  Area: The space they move around in.
  Direction: Which way they head.
Sending:
  is: Someone has a thing taken somewhere without going along.
  Sender: The one who dispatches it.
  Goal: The place it is sent to.
  Theme: The thing that is sent.
  Transport_means: How it travels, such as by post.
  Recipient: The person it is sent to.
Sensation:
  is: A sound, smell, taste or other impression reaches the senses.
  Perceiver_passive: The one who senses it.
  Source: What gives it off.
  Percept: The quality that is sensed.
  Body_part: Where in the body it is sensed.
  Ground: The background it is sensed against.
Sent_items:
  is: Something is mail or a shipment that someone has dispatched.
  Sent_item: The mail or shipment.
  Sender: The one who dispatched it.
  Transport_means: How it travels.
Sentencing:
  is: A court announces the punishment for a convicted person.
  Convict: The one to be punished.
  Court: The judge or court that sets the punishment.
  Sentence: The punishment that is set.
  Term_of_sentence: How long the punishment lasts.
  Offense: The crime being punished.
Separating:
  is: Someone divides a thing into parts or keeps parts apart.
  Whole: The thing being divided.
  Parts: The resulting portions, named together.
  Part_1: The portion split off.
  Part_2: The portion it is split from.
  Agent: The person who divides it.
  Cause: The thing or event that divides it.
  Recipients: Those who get the portions.
Sequence:
  is: Things come one after another in an order.
  Entity_1: The thing that comes earlier.
  Entity_2: The thing that comes later.
  Entities: The ordered things, named together.
  Relation_type: The kind of order they follow.
Serving_in_capacity:
  is: Someone works in a particular office or role.
  Agent: The one who serves.
  Role: The office they fill.
Set_of_interrelated_entities:
  is: Several connected things make up one larger whole.
  Component_entities: The things that are connected.
  Complex: The whole they make up.
Set_relation:
  is: One group falls within a larger group.
  Superset: The larger group that contains it.
  Subset: The smaller group inside.
Setting_back_burn:
  is: Firefighters light a fire to use up fuel ahead of a wildfire.
  Firefighter: The one who lights it.
  Flame: The fire lit on purpose.
  Flammables: The brush or other fuel burned off.
Setting_fire:
  is: Someone or something makes a thing start to burn.
  Kindler: The person who lights it.
  Flame: The fire that is started.
  Flammables: The thing that catches fire.
  Cause: The spark or event that lights it.
Setting_out:
  is: Someone leaves a place to begin a journey.
  Self_mover: The one who sets off.
  Source: The place they leave.
Severity_of_offense:
  is: A crime is classed as more or less serious.
  Offense: The crime being classed.
  Code: The body of law that classes it.
Sex:
  is: People or animals have sex with each other.
  Participants: The partners, named together.
  Participant_1: The partner mentioned first.
  Participant_2: The one they have sex with.
Sexual_reproduction_scenario:
  is: Two parents mate, conceive and have young.
  Parents: Mother and father, named together.
  Father: The male parent involved.
  Mother: The female parent involved.
  Offspring: The young they produce.
Shaped_part:
  is: A part of an object is known by its shape.
  Part: The leg, handle or similar piece.
  Whole: The object it belongs to.
Shapes:
  is: Some material has a form, such as a ball or strip.
  Substance: The material that has the form.
  Shape: The form it has.
  Shape_prop: A quality of the form, such as thin.
  Count: How many such forms there are.
Sharing:
  is: Two or more parties have or use the same thing.
  Protagonists: Those who share, named together.
  Protagonist_1: The one who shares.
  Protagonist_2: The one they share with.
  Entity: The thing held in common.
Sharpness:
  is: An edge or point is sharp or blunt.
  Entity: The thing with the edge or point.
  Attribute: The cutting quality being described.
  Degree: How very sharp or blunt it is.
  Sharpness: How well it cuts or pierces.
Shoot_projectiles:
  is: Someone sends a bullet, arrow or missile flying.
  Projectile: The thing sent flying.
  Agent: The one who fires it.
  Firearm: The weapon it is fired from.
Shooting_scenario:
  is: Someone aims a weapon, fires and hits or misses.
  Projectile: The bullet or missile fired.
  Agent: The one who shoots.
  Firearm: The weapon that is used.
Shopping:
  is: Someone looks around for things to buy.
  Shopper: The one looking to buy.
  Goods: What they are looking for.
Short_selling:
  is: Someone sells borrowed shares, betting that the price will fall.
  Lender: The one the shares are borrowed from.
  Assets: The shares or other holdings sold.
  Intermediary: The trader who handles the sale.
  Market: Where the trading takes place.
Sidereal_appearance:
  is: The sun, moon or a star comes up over the horizon.
  Astronomical_entity: The body that rises.
  Correlated_event: What else happens as it rises.
Sign:
  is: One thing shows that another is present or true.
  Indicator: The thing that serves as the clue.
  Indicated: What the clue points to.
  Reliability: How far the clue can be trusted.
Sign_agreement:
  is: Someone formally accepts an agreement by putting their name to it.
  Signatory: The one who signs.
  Signature: The name or mark they put.
  Agreement: The document they accept.
Silencing:
  is: Someone makes another stop talking or making noise.
  Agent: The one who imposes quiet.
  Speaker: The one made to be quiet.
  Expressor: The voice or mouth that is stilled.
Similarity:
  is: Things are alike or different in some respect.
  Entities: The compared things, named together.
  Entity_1: The thing being compared.
  Entity_2: The thing it is compared with.
  Dimension: The respect in which they are compared.
  Differentiating_fact: The fact that makes them alike or different.
Simple_name:
  is: A word is the term for something.
  Term: The word in question.
  Entity: The thing it stands for.
  Speaker: The people who use the word.
Simple_naming:
  is: People call a thing by a certain word.
  Entity: The thing being called that.
  Term: The word used for it.
  Speaker: The one who calls it that.
Simultaneity:
  is: Two or more events happen at the same time.
  Profiled_event: The event being talked about.
  Landmark_event: The event it coincides with.
  Events: The coinciding events, named together.
Size:
  is: Something is described as big or small.
  Entity: The thing that is big or small.
  Dimension: The respect in which it is sized.
Sleep:
  is: A person or animal is asleep.
  Sleeper: The one who is asleep.
Sleep_wake_cycle:
  is: Someone falls asleep, sleeps, wakes and stays awake by turns.
  Duration: How long a stage lasts.
  Sleeper: The one who sleeps and wakes.
Smuggling:
  is: Someone secretly and illegally moves goods or people across a border.
  Perpetrator: The one who sneaks them through.
  Goods: What is secretly moved.
  Source: Where it is taken from.
  Path: The route it is taken along.
  Goal: Where it is taken to.
  Constant_location: Where it stays hidden on the way.
Soaking:
  is: Someone leaves a thing sitting in liquid.
  Agent: The one who puts it to soak.
  Theme: The thing left in the liquid.
  Medium: The liquid it sits in.
Soaking_up:
  is: A material draws a liquid or other substance into itself.
  Item: The thing that absorbs.
  Substance: What gets drawn in.
Sociability:
  is: Someone enjoys or avoids being with other people.
  Protagonist: The one who is outgoing or withdrawn.
  Company: The people they seek out or avoid.
  Content: The matter they are open or shy about.
Social_behavior_evaluation:
  is: Someone's conduct is judged by society's standards.
  Behavior: The conduct being judged.
  Individual: The one whose conduct it is.
  Judge: The one who does the judging.
Social_connection:
  is: People have close or distant ties with each other.
  Individuals: The linked people, named together.
  Individual_1: The one who has the tie.
  Individual_2: The one they are tied to.
  Connection: The bond between them.
Social_desirability:
  is: Someone or something is admired or looked down on in society.
  Evaluee: The one whose social standing is rated.
Social_event:
  is: People gather for a party, meal or celebration.
  Social_event: The gathering that is held.
  Attendee: The one who goes to it.
  Host: The one who puts it on.
  Refreshment: The food and drink served.
  Style: How formal or what sort it is.
Social_event_collective:
  is: People go on a social outing together as a pair or group.
  Attendees: The people on the outing, named together.
Social_event_individuals:
  is: One person goes out socially with another.
  Party_1: The one who goes out.
  Party_2: The one they go out with.
Social_interaction_evaluation:
  is: Someone is judged kind, rude or the like in treating others.
  Evaluee: The one whose manners are judged.
  Affected_party: The one treated that way.
  Behavior: The conduct being judged.
  Topic: The matter the conduct concerns.
  Expressor: The look or gesture that shows the attitude.
  Judge: The one who does the judging.
Socially_significant_history_scenario:
  is: Events that matter to a society make up its past.
  Event: A happening that shaped the society.
Sole_instance:
  is: Something is the only one of its kind.
  Item: The one and only example.
  Type: The kind it alone belongs to.
Sound_level:
  is: Something is loud or quiet.
  Entity: The sound or the thing making it.
  Attribute: The quality of loudness being described.
  Volume: The level the sound reaches.
  Degree: How very loud or quiet it is.
Sound_movement:
  is: A sound travels or echoes through a space.
  Sound: The noise that travels.
  Location_of_sound_source: The place the noise starts from.
  Path: What the noise passes through.
  Sound_source: The thing making the noise.
  Goal: The place the noise reaches.
Sounds:
  is: A noise of a particular kind, such as a click, is heard.
  Sound_source: The thing making the noise.
  Noisy_event: The happening that produces it.
  Theme: The moving thing that causes it.
  Themes: The things that make it by meeting.
  Location_of_sound_source: Where the noise comes from.
  Component_sound: A smaller noise within it.
Source_of_getting:
  is: A person or place is where something is obtained.
  Theme: The thing that is obtained.
  Source: Where it is obtained from.
  Goal: Who or where it goes to.
Source_path_goal:
  is: A movement has a start, a route and an end.
  Trajector: The thing that moves.
  Source: Where the movement starts.
  Path: The route in between.
  Goal: Where the movement ends.
  Means: How the movement is achieved.
Spatial_co-location:
  is: One thing is at the same place as another.
  Ground: The thing that marks the place.
  Figure: The thing that is there.
Spatial_contact:
  is: One thing is touching another.
  Ground: The thing being touched.
  Figure: The thing resting on or against it.
  Figures: The touching things, named together.
Speak_on_topic:
  is: Someone talks at length to listeners about a subject.
  Audience: The people who listen.
  Speaker: The one who gives the talk.
  Topic: What the talk is about.
Specific_individual:
  is: One particular member of a kind is meant, not just any.
  Type: The kind it belongs to.
  Instance: The particular one meant.
Speed_description:
  is: Something moves or happens fast or slowly.
  Entity: The thing that is fast or slow.
  Attribute: The aspect whose pace is described.
  Speed: The pace it goes at.
  Degree: How very fast or slow it is.
Spelling_and_pronouncing:
  is: Someone writes or says a word with certain letters or sounds.
  Speaker: The one who spells or says it.
  Sign: The word being spelled or said.
  Judgment: Whether it is done correctly.
  Formal_realization: The letters or sounds used.
  Part_of_form: The piece of the word in question.
  Manner: The way it is spelled or said.
Sports_jargon:
  is: A player makes a move that has a special name in a sport.
  Agent: The player who makes the move.
  Competition: The game in which it is made.
Stage_of_progress:
  is: Something is at an early or advanced point in its development.
  Entity: The thing that has developed that far.
Standing_by:
  is: Someone stays ready to act when called on.
  Protagonist: The one who stays ready.
  Salient_entity: The person or thing they are ready for.
  Expected_request: The call they are waiting for.
  Activity: What they are ready to do.
  End_point: When the wait ends.
State:
  is: Something is a certain way for a stretch of time.
  Entity: The thing that is that way.
  State: The way it is.
State_continue:
  is: Something stays the way it was.
  Entity: The thing that does not change.
  State: The condition it stays in.
State_of_entity:
  is: The shape or condition something is in is talked about.
  Entity: The thing whose condition is discussed.
  State: The condition it is in.
  Evaluation: How good or bad that condition is.
Statement:
  is: Someone says or writes that something is so.
  Speaker: The one who says it.
  Message: What is said to be so.
  Topic: What the remark is about.
  Medium: The text or channel carrying the words.
Stimulus_focus:
  is: Something is of a kind that stirs a feeling in people.
  Stimulus: The thing that is delightful, annoying or the like.
  Experiencer: The one who finds it so.
  Property: The feature that stirs the feeling.
Stinginess:
  is: Someone is mean or generous in giving to others.
  Resource_controller: The one who gives or withholds.
  Resource: The money or goods at stake.
  Recipient: The one who gets much or little.
  Behavior: The conduct that is mean or generous.
  Expressor: The look or gesture that shows the attitude.
Store:
  is: A stock of something is on hand for later use.
  Supply: The stock as a whole.
  Resource: What the stock consists of.
  Use: What it is being kept for.
  Possessor: The one who holds it.
Storing:
  is: Someone keeps a thing somewhere until it is needed.
  Agent: The one who keeps it.
  Theme: The thing put away.
  Location: Where it is kept.
Strictness:
  is: Someone is firm or lenient in making others follow rules.
  Agent: The one who is firm or lenient.
  Controlled_entity: The one who must follow the rules.
  Controlling_act: What is done to keep them in line.
  Issue: The matter the rules cover.
  Medium: The text that sets out the rules.
  Expressor: The look or tone that shows firmness.
Studying:
  is: Someone learns a subject, usually at a school.
  Teacher: The one they learn from.
  Student: The one who learns.
  Institution: The school they attend.
  Subject: What they are learning.
  Level: How advanced the course is.
  Intended_academic_credit: The degree or credit they are working toward.
Suasion:
  is: Someone's words bring another to believe or do something.
  Addressee: The one who is won over.
  Speaker: The one who persuades.
  Content: What they come to believe or intend.
  Text: The words that persuade.
  Topic: What the persuading is about.
Subjective_influence:
  is: Someone or something sways how a person thinks or acts.
  Cognizer: The one who is swayed.
  Situation: The circumstances that sway them.
  Entity: The thing that sways them.
  Action: What they are moved to do.
  Behavior: The way of acting that is shaped.
  Product: The work that shows the influence.
  Agent: The person who sways them.
Subjective_temperature:
  is: Someone feels hot or cold.
  Experiencer: The one who feels that way.
  Body_part: The part that feels hot or cold.
Submitting_documents:
  is: Someone hands in papers to an authority.
  Submittor: The one who hands them in.
  Authority: The office or official receiving them.
  Documents: The papers handed in.
Subordinates_and_superiors:
  is: One person takes orders from another.
  Superior: The one who gives orders.
  Subordinate: The one who takes orders.
Subsisting:
  is: Someone stays alive on certain food or income.
  Entity: The one who gets by.
  Support: What they live on.
Substance:
  is: Something is a kind of material, such as oil or paper.
  Substance: The material in question.
  Constituents: What it is made up of.
Substance_by_phase:
  is: A material is described as a solid, liquid or gas.
  Substance: The material in that form.
Subversion:
  is: Someone or something weakens another's efforts or position.
  Cause: The thing or event that undermines.
  Counter_actor: The one who is undermined.
  Agent: The person who undermines.
  Activity: The effort that is weakened.
  State_of_affairs: The situation that is weakened.
Success_or_failure:
  is: Someone manages or fails to do what they tried.
  Agent: The one who tried.
  Goal: What they tried to do.
  Role: The capacity in which they succeed or fail.
Successful_action:
  is: An action or method works or fails to work.
  Means: The action or method tried.
  Goal: What it was meant to achieve.
  Instrument: The tool that works or fails.
  Role: What it works or fails as.
  Protagonist: The one who tried it.
Successfully_communicate_message:
  is: Someone gets another to understand what they mean.
  Communicator: The one who gets the point across.
  Addressee: The one who comes to understand.
  Message: The point that gets across.
  Medium: The text or channel that carries it.
  Adequacy: How well it gets across.
Sufficiency:
  is: There is or is not enough of something for a purpose.
  Item: The thing that is enough or not.
  Scale: The quality there must be enough of.
  Enabled_situation: What having enough makes possible.
Suicide_attack:
  is: Someone attacks others in a way meant to kill the attacker too.
  Victim: The people or place attacked.
  Assailant: The attacker who means to die.
Suitability:
  is: Something is right or wrong for a person or purpose.
  Evaluee: The thing that fits or does not.
  Purpose: What it is wanted for.
  User: The one it should suit.
Summarizing:
  is: Someone gives the main points of something briefly.
  Communicator: The one who sums up.
  State_of_affairs: The matter being summed up.
  Medium: The text or channel giving the main points.
  Summary: The short version given.
Supply:
  is: Someone provides another with what they need.
  Supplier: The one who provides it.
  Recipient: The one provided for.
  Theme: The thing that is provided.
  Imposed_purpose: What it is to be used for.
Supporting:
  is: Someone or something helps keep another strong.
  Supporter: The one that lends strength.
  Supported: The one made stronger.
Surpassing:
  is: One thing goes beyond another in some quality.
  Standard_item: The thing that is outdone.
  Profiled_item: The thing that does better.
  Attribute: The quality they are compared on.
  Standard_attribute: The level that is exceeded.
  Profiled_attribute: The level that exceeds it.
  Extent: How far ahead it is.
Surrendering:
  is: A wanted person gives themselves up to the authorities.
  Fugitive: The one who gives themselves up.
  Authorities: The officials who take them in.
  Charges: The crimes they are wanted for.
Surrendering_possession:
  is: Someone hands a thing over because they have to.
  Surrenderer: The one who gives it up.
  Recipient: The one who takes it over.
  Theme: The thing given up.
Surrounding:
  is: Something lies all around another thing.
  Figure: The thing that lies around it.
  Ground: The thing in the middle.
  Profiled_region: The encircling area that is occupied.
Surviving:
  is: Someone or something comes through a danger alive or intact.
  Survivor: The one who comes through.
  Dangerous_situation: The danger they come through.
Suspicion:
  is: An authority thinks someone may have committed a crime.
  Authority: The one who suspects.
  Suspect: The one thought to be involved.
  Incident: The crime in question.
Symmetrical_collective_reciprocality:
  is: Members of a group all relate to each other equally.
  Protagonists: The members, named together.
System:
  is: Parts work together as one whole to do something.
  Component_entities: The parts that work together.
  Complex: The whole they form.
  Function: What the whole does.
  Salient_entity: The main thing it handles or is built around.
System_complexity:
  is: Something is simple or complicated in how its parts fit.
  System: The thing that is simple or complicated.
Take_place_of:
  is: A new person or thing takes over from an old one.
  New: The one that takes over.
  Role: The position being taken over.
  Function: The job being taken over.
  Old: The one that is succeeded.
Taking:
  is: Someone gets hold of a thing by their own action.
  Agent: The one who seizes it.
  Theme: The thing that is seized.
  Source: Where or whom it is taken from.
Taking_captive:
  is: Someone catches a person and makes them a prisoner.
  Captive: The one who is caught.
  Agent: The one who catches them.
  Cause: The thing or event that traps them.
Taking_sides:
  is: Someone is for or against something in a dispute.
  Cognizer: The one who takes a stand.
  Issue: The matter in dispute.
  Side: The party backed or opposed.
  Action: The course backed or opposed.
Taking_time:
  is: An activity needs a certain amount of time.
  Activity: What takes the time.
  Time_length: How much time it needs.
  Degree: How very quick or slow it is.
  Agent: The one who spends the time.
Talking_into:
  is: Someone uses words to get another actually to do something.
  Speaker: The one who does the urging.
  Content: What the other is led to do.
  Addressee: The one who is talked round.
  Goods: What is got from them.
Tasting:
  is: Someone samples food or drink to learn its flavor.
  Agent: The one who samples it.
  Food: The food or drink sampled.
Team:
  is: A group of people works together on a shared task.
  Members: The people in the group.
  Team: The group as a whole.
  Activity: The task they share.
  Parent_organization: The larger body the group belongs to.
Telling:
  is: Someone gives information to a particular person.
  Speaker: The one who informs.
  Addressee: The one who is informed.
  Message: What they are told.
  Topic: What they are told about.
  Medium: The text or channel carrying the news.
Temperature:
  is: Something is hot, cold or in between.
  Entity: The thing that is hot or cold.
  Attribute: The quality of warmth being described.
  Temperature: The level of heat it has.
  Degree: How very hot or cold it is.
Temporal_collocation:
  is: Something is placed at the same time as a known period or event.
  Trajector_entity: The thing being placed in time.
  Landmark_event: The event that fixes the time.
  Trajector_period: The period being placed in time.
  Landmark_period: The period that fixes the time.
  Trajector_event: The event being placed in time.
  Landmark_entity: The person or thing whose era fixes the time.
Temporal_pattern:
  is: Something happens with a certain rhythm.
  Process: The activity that has the rhythm.
  Subevent: The step or beat that repeats.
  Pattern: The rhythm it follows.
Temporal_subregion:
  is: A time is the beginning, middle or end of a period.
  Subpart: The portion of time meant.
  Time_period: The longer period it falls in.
  Subpart_property: A quality of that portion.
Temporary_group:
  is: A unit is formed for a short time to do a job.
  Temporary_group: The unit that is formed.
  Members: The people assigned to it.
  Parent_organization: The larger body it is drawn from.
Temporary_leave:
  is: Someone takes time away from work or duty.
  Person: The one who is away.
  Activity: The work or duty they step away from.
  Duration: How long they are away.
Temporary_stay:
  is: Someone sleeps for a while at a place that is not home.
  Guest: The one who stays.
  Location: Where they stay.
  Duration: How long they stay.
  Host: The one they stay with.
Temporary_transfer_scenario:
  is: A thing is lent, used for a while and given back.
  Theme: The thing on loan.
  Lender: The one it must go back to.
  Borrower: The one who has it for a while.
Terms_of_agreement:
  is: An agreement lays down conditions that must be met.
  Agreement: The deal containing the conditions.
  Regulated_entity: The thing the conditions govern.
  Requirements: What the conditions demand.
  Desired_state_of_affairs: What the conditions are meant to secure.
  Party: The one bound by them.
Terrorism:
  is: Someone uses violence to spread fear for a cause.
  Terrorist: The one who uses the violence.
  Act: The attack that is carried out.
  Victim: The people harmed or threatened.
  Organization: The group behind it.
Text:
  is: Something is a book, article or other piece of writing or speech.
  Text: The work in question.
  Author: The one who composed it.
  Containing_text: The larger work it appears in.
  Genre: The kind of work it is.
  Subpart: A section within it.
  Title: What it is called.
Text_creation:
  is: Someone puts words together to write or say something.
  Author: The one who composes it.
  Text: The words that are produced.
  Form: The format the words are put in.
Theft:
  is: Someone takes property that is not theirs without permission.
  Perpetrator: The one who steals.
  Victim: The one stolen from.
  Goods: The property that is stolen.
  Source: The place it is stolen from.
Thermodynamic_phase:
  is: Matter is in a solid, liquid or gas state.
  Matter: The material in that state.
  Phase: The state it is in.
Thriving:
  is: Someone or something is doing well or badly.
  Entity: The one that flourishes or languishes.
  Desirability: How well or badly it is doing.
Thwarting:
  is: Something stops a person from achieving what they are attempting.
  Preventing_cause: Who or what foils the attempt.
  Protagonist: The one whose attempt is foiled.
  Action: What they were attempting.
Time_period_of_action:
  is: There is a limited time in which something can be done.
  Enabled_action: What can be done in that time.
  Duration: How long the chance lasts.
  Agent: The one who can act then.
Time_vector:
  is: Something happens a certain time before or after a reference point.
  Landmark_event: The event the time is counted from.
  Distance: How much time lies between.
  Direction: Whether it is earlier or later.
  Event: The happening being placed in time.
Timespan:
  is: A stretch of time is marked by something being so.
  Duration: How long the stretch lasts.
  State: What is so throughout it.
Timetable:
  is: A plan lists when things are to happen.
  Timetable: The schedule or agenda.
  Events: The things that are listed.
  Cognizer: The one whose plan it is.
  Time_of_implementation: When the plan is to be followed.
Tolerating:
  is: Someone puts up with something unpleasant.
  Experiencer: The one who puts up with it.
  Content: The unpleasant thing endured.
  Topic: The subject their patience concerns.
  State: The frame of mind they are in.
  Event: The occasion on which they bear it.
Tool_purpose:
  is: A tool is made or kept for a certain use.
  Purpose: What the tool is for.
  Tool: The thing that has the use.
Topic:
  is: A text or talk is about a subject.
  Topic: The subject being covered.
  Text: The writing or talk that covers it.
  Communicator: The one who deals with the subject.
Touring:
  is: Someone goes around seeing places for pleasure.
  Tourist: The one who sees the sights.
  Attraction: The place or sight visited.
Toxic_substance:
  is: A substance can poison living things.
  Victim: The one it can harm.
  Toxic_substance: The poison in question.
  Toxin_source: The creature or thing it comes from.
Transfer:
  is: Something passes from one holder to another.
  Recipient: The one it passes to.
  Theme: The thing that changes hands.
  Donor: The one it passes from.
  Transferors: Both holders, named together.
Transfer_scenario:
  is: One party has a thing, it changes hands, and another has it.
  Recipient: The one who has it afterward.
  Theme: The thing that changes hands.
  Donor: The one who has it beforehand.
  Transferors: Both holders, named together.
Transition_to_a_quality:
  is: Something takes on a quality it did not have.
  Entity: The thing that changes.
  Final_quality: The quality it takes on.
Transition_to_a_situation:
  is: Someone or something comes to be in a new situation.
  Entity: The one whose situation changes.
  Final_situation: The situation it comes to be in.
Transition_to_state:
  is: Something ends up in a different state than before.
  Entity: The thing that changes.
  Final_quality: The quality it ends up with.
  Final_category: The kind of thing it ends up as.
  Final_situation: The situation it ends up in.
  Initial_category: The kind of thing it was before.
Transitive_action:
  is: Someone or something acts on another thing and affects it.
  Agent: The person who acts.
  Patient: The one acted on.
  Event: What happens to the one acted on.
  Cause: The force or event that acts.
Translating:
  is: Someone puts words from one language into another.
  Cognizer: The one who translates.
  Source_symbol: The original words being translated.
  Source_representation: The language translated from.
  Target_symbol: The words that result.
  Target_representation: The language translated into.
  Content: The meaning carried across.
  Equivalence: How faithful the translation is.
Transportation_status:
  is: Someone is on foot or aboard some form of transport.
  Rider: The one who is getting about that way.
Trap:
  is: A hidden setup is meant to catch someone unawares.
  Trap: The setup that catches.
  Deceiver: The one who lays it.
  Victim: The one it is meant to catch.
Travel:
  is: Someone makes a journey, usually a planned one.
  Area: The region they journey around.
  Goal: The place they are bound for.
  Path: The route they take.
  Traveler: The one making the journey.
  Source: The place they set out from.
  Mode_of_transportation: The vehicle or transport they use.
  Direction: Which way they head.
  Baggage: What they take along.
  Travel_means: What enables them to make the trip.
Traversing:
  is: Something moves across, past or around a place.
  Theme: The thing that crosses.
  Source: Where it starts from.
  Path: The ground it crosses.
  Goal: Where it ends up.
  Distance: How far it goes.
  Area: The space it ranges over.
  Path_shape: The form its route takes.
  Direction: Which way it goes.
Treating_and_mistreating:
  is: Someone behaves well or badly toward another.
  Agent: The one who behaves that way.
  Manner: How well or badly they behave.
  Affected_party: The one on the receiving end.
Trendiness:
  is: Something is in or out of fashion.
  Behavior: The practice that is fashionable or not.
  Evaluee: The person or thing that is fashionable or not.
Trial:
  is: A court hears a case to decide whether someone is guilty.
  Charges: The crimes being alleged.
  Court: The court hearing the case.
  Defense: The lawyers for the accused.
  Jury: The citizens who decide on guilt.
  Prosecution: The lawyers arguing for guilt.
  Defendant: The one who is accused.
  Judge: The official who presides.
  Case: The matter being heard.
Triggering:
  is: Someone or something makes a device go off.
  Cause: The thing or event that sets it off.
  System: The alarm, bomb or other device.
  Actor: The person who sets it off.
Trust:
  is: Someone believes that a source is telling the truth.
  Cognizer: The one who believes.
  Expressor: The look or gesture that shows the belief.
  Information_source: The person or source believed.
  Information: The report that is accepted.
  Content: What they take to be true.
Try_defendant:
  is: Authorities put an accused person on trial.
  Judge: The official who presides.
  Defendant: The one put on trial.
  Jury: The citizens who decide on guilt.
  Charges: The crimes they are tried for.
  Governing_authority: The state or power holding the trial.
  Court: The court where they are tried.
Trying_out:
  is: Someone uses or does something to see whether it suits.
  Evaluator: The one who gives it a go.
  Experience: The activity being sampled.
  Entity: The thing being sampled.
  Purpose: What they want to find out or achieve.
Turning_out:
  is: Something is found in the end to be true.
  State_of_affairs: What proves to be so.
Type:
  is: Something is one kind within a broader class.
  Subtype: The particular kind meant.
  Category: The broader class it falls in.
  Type_property: A quality of the kind as a whole.
  Item_property: A quality of the things of that kind.
Typicality:
  is: Something is usual or unusual for its kind.
  State_of_affairs: The thing or situation that is usual or odd.
  Feature: The respect in which it is usual or odd.
Unattributed_information:
  is: Something is said to be so, with no source named.
  Reported_fact: What is rumored to be so.
Undergo_change:
  is: Something becomes different from how it was.
  Entity: The thing that changes.
  Final_category: The kind of thing it becomes.
  Initial_category: The kind of thing it was.
  Initial_quality: The quality it had before.
  Final_quality: The quality it has afterward.
  Attribute: The respect in which it changes.
  Value_range: The span over which it varies.
  Final_situation: The situation it ends up in.
  Initial_situation: The situation it started in.
  Intermediate_value: A stage it passes through on the way.
Undergo_transformation:
  is: Something turns into a wholly different kind of thing.
  Entity: The thing that is transformed.
  Final_category: What it turns into.
  Initial_category: What it used to be.
Undergoing:
  is: Someone or something goes through an experience.
  Entity: The one who goes through it.
  Event: What they go through.
Undergoing_scenario:
  is: An event and the one it affects are seen from either side.
  Entity: The one who is affected.
  Event: What happens to them.
Undressing:
  is: Someone takes off something they are wearing.
  Wearer: The one who takes it off.
  Clothing: The garment taken off.
Unemployment_rate:
  is: A certain share of people have jobs or lack them.
  Individuals: The people being counted.
  Employment: The having or lacking of work being measured.
  Value: The figure it comes to.
  Degree: How high or low it is.
Use_firearm:
  is: Someone makes a gun fire.
  Agent: The one who pulls the trigger.
  Firearm: The gun that is fired.
Use_vehicle:
  is: Someone gets somewhere by vehicle, as driver or passenger.
  Theme: The one who is carried.
  Vehicle: The craft that carries them.
  Source: Where the trip starts.
  Path: The ground the trip covers.
  Goal: Where the trip ends.
  Area: The region they go around in.
  Driver: The one at the controls.
  Road: The road or track used.
  Route: The set course they follow.
Used_up:
  is: A supply has run out and none is left.
  Resource: What has run out.
  Excess: How far use has gone beyond the supply.
Usefulness:
  is: Something is of help in reaching an aim.
  Entity: The thing that helps.
  Purpose: What it helps with.
Using:
  is: Someone puts a thing to work for a purpose.
  Agent: The one who uses it.
  Purpose: What they use it for.
  Instrument: The thing put to work.
  Role: What it is used as.
Using_resource:
  is: Someone spends part of a supply on a purpose.
  Agent: The one who spends it.
  Resource: The supply drawn on.
  Purpose: What it is spent on.
  Portion: How much of it is spent.
  Means: The activity in which it is spent.
Vehicle:
  is: A machine carries people or goods from place to place.
  Vehicle: The car, ship or other craft.
  Itinerary: The route it serves.
  Means_of_propulsion: What makes it move.
Vehicle_departure_initial_stage:
  is: A plane, rocket or ship begins to leave.
  Vehicle: The craft that takes off or casts off.
  Source: The place it leaves.
Vehicle_landing:
  is: An aircraft or other craft comes down onto a surface.
  Vehicle: The craft that lands.
  Goal: Where it touches down.
Vehicle_subpart:
  is: Something is a part of a car or other vehicle.
  Part: The wheel, door or other component.
  Whole: The vehicle it belongs to.
Verdict:
  is: A judge or jury declares someone guilty or not guilty.
  Judge: The judge or jury that decides.
  Finding: The decision on guilt.
  Defendant: The one convicted or cleared.
  Charges: The alleged crimes decided on.
  Case: The matter being decided.
Verification:
  is: Someone checks and establishes that a claim is true.
  Inspector: The one who checks.
  Unconfirmed_content: The claim being checked.
  Medium: The document or report that confirms it.
Version_sequence:
  is: Something is one of a series of drafts or versions.
  Item: The work that goes through versions.
Victim_operated_IED:
  is: A homemade bomb is built to be set off by its victim.
  Bomb: The booby-trapped explosive itself.
  Victim: The one who unknowingly sets it off.
  Bomber: The one who plants it.
Violence:
  is: People use brutal physical force on others.
  Aggressor: The one who uses force.
  Victim: The one it is used on.
  Cause: The thing or event that does the harm.
  Aggressors: Those using force on each other, named together.
Visit_host:
  is: Someone goes to see a person, stays a while and leaves.
  Visitor: The one who pays the call.
  Host: The one they go to see.
  Host_location: The place where the host receives them.
Visit_host_arrival:
  is: A visitor arrives at a host's place.
  Visitor: The one who arrives.
  Host: The one who greets them.
  Host_location: The place they arrive at.
Visit_host_departure:
  is: A visitor leaves a host's place.
  Visitor: The one who leaves.
  Host_location: The place they leave.
  Host: The one who sees them off.
Visit_host_stay:
  is: A visitor spends time at a host's place.
  Visitor: The one who stays.
  Host: The one they stay with.
  Host_location: The place where they stay.
Visiting:
  is: Someone goes to spend time with a person or at a place.
  Agent: The one who visits.
  Entity: The person or place visited.
Visiting_scenario:
  is: A visit runs from arrival through a stay to departure.
  Agent: The one making the visit.
Visiting_scenario_arrival:
  is: A visit begins with someone reaching the place.
  Agent: The one whose visit begins.
  Goal: The place they reach.
Visiting_scenario_departing:
  is: A visit ends with someone leaving the place.
  Agent: The one whose visit ends.
  Source: The place they leave.
Visiting_scenario_stay:
  is: A visit is under way, between arrival and departure.
  Agent: The one on the visit.
  Entity: The person or place being visited.
Visitor_and_host:
  is: One person visits and another receives them.
  Visitor: The one who comes.
  Host: The one who receives them.
  Host_location: The place where they are received.
Visitor_arrival:
  is: A visitor gets to the place they came to see.
  Agent: The visitor who gets there.
  Goal: The place they came to see.
Visitor_departure:
  is: A visitor goes away from the place they came to see.
  Agent: The visitor who goes away.
  Source: The place they were visiting.
Visitor_scenario:
  is: A whole visit is seen from the visitor's side.
  Agent: The one who comes, stays and goes.
  Entity: The person or place visited.
Vocalizations:
  is: A cry or call comes from a person or animal.
  Sound_source: The one who cries out.
  Location_of_sound_source: Where the cry comes from.
Volubility:
  is: Someone tends to talk a lot or very little.
  Speaker: The one who is talkative or quiet.
  Text: The speech or writing that is wordy or sparing.
  Topic: What they say much or little about.
Wagering:
  is: Someone bets something on how an uncertain event will end.
  Gambler: The one who bets.
  Asset: What is put at stake.
  Outcome: The result they bet on.
  Uncertain_situation: The contest or event not yet decided.
Waiting:
  is: Someone lets time pass until something expected happens.
  Protagonist: The one who waits.
  Salient_entity: The person or thing waited for.
  Expected_event: The happening waited for.
  End_point: When the wait ends.
Waking_up:
  is: Someone comes out of sleep or unconsciousness.
  Sleeper: The one who wakes.
  Sleep_state: The sleep or faint they come out of.
Want_suspect:
  is: The police are looking to arrest someone.
  Suspect: The one being sought.
  Charges: The crimes they are sought for.
Warning:
  is: Someone tells another about a possible danger.
  Speaker: The one who warns.
  Addressee: The one who is warned.
  Message: What the warning says.
  Topic: The danger it is about.
  Medium: The text or channel carrying the warning.
Waver_between_options:
  is: Someone keeps changing their mind between choices.
  Cognizer: The one who cannot decide.
  Options: The choices, named together.
  Issue: The matter to be decided.
  Option_1: One choice they lean toward.
  Option_2: The other choice they lean toward.
Wealthiness:
  is: Someone is rich or poor.
  Person: The individual who is rich or poor.
  Institution: The organization or country that is rich or poor.
  Type_of_possession: What they are rich or poor in.
Weapon:
  is: An object is made to injure, kill or destroy.
  Weapon: The gun, bomb or other arm.
  Wielder: The one who uses it.
Wearing:
  is: Someone has clothes on, or goes without them.
  Wearer: The one who is dressed or bare.
  Clothing: What they have on.
  Body_part: The part that is covered or bare.
  Intended_wearing_location: Where the item is meant to be worn.
Weather:
  is: The sky and air are stormy, sunny or otherwise somewhere.
  Place: Where the conditions occur.
  Time: When the conditions occur.
Wholes_and_parts:
  is: A thing is made up of smaller pieces.
  Whole: The thing the pieces make up.
  Part: One of the pieces.
Willingness:
  is: Someone is ready or reluctant to do something.
  Cognizer: The one who is ready or reluctant.
  Activity: What they would or would not do.
Win_prize:
  is: Someone earns an award by doing best in a contest.
  Competitor: The one who wins.
  Prize: The award they get.
  Margin: How much they win by.
  Competition: The contest they win it in.
  Opponent: The one they beat.
Withdraw_from_participation:
  is: Someone stops taking part in an activity or group.
  Participant: The one who pulls out.
  Activity: The undertaking they pull out of.
  Organization: The group they pull out of.
Within_distance:
  is: Something is no farther than a set distance from another thing.
  Ground: The thing distance is measured from.
  Figure: The thing that is within range.
  Distance: The farthest it can be.
Word_relations:
  is: Words are related in meaning, sound or use.
  Sign_1: The word being described.
  Sign_2: The word it is related to.
  Signs: The related words, named together.
Work:
  is: Someone puts steady effort into achieving something.
  Agent: The one who makes the effort.
  Goal: What they are trying to achieve.
  Salient_entity: The thing they are working on.
Working_a_post:
  is: Someone is on duty at an assigned station.
  Agent: The one on duty.
  Post: The station they cover.
  Salient_entity: The equipment they are in charge of.
