Accessibility: How easily one place is reached from the other.
Addressee: The one the message is meant for.
Age: How old the person is.
Agent: The one who acts in the situation.
Aggregate_property: A quality of the group as a whole.
Area: The general space within which it happens.
Attribute: The quality or feature in question.
Back: A sign that it returns or answers something earlier.
Beneficiary: The one for whose good it is done.
Body_location: Where on the body it is worn.
Body_part: The part of the body involved.
Carrier: What carries the moving thing along.
Cause: What brings it about.
Characteristic: A trait that marks the thing out.
Circumstances: The conditions under which it happens.
Co-participant: Someone else who takes part.
Co-timed_event: Something else that happens at the same time.
Co-variable: Another quantity that changes along with it.
Cognizer: The one who knows or thinks it.
Communicative_force: What the words are meant to do, such as warn.
Company: The people or firm also involved.
Comparison_set: The group it is judged against.
Compensation: The pay given for the work.
Completeness: How fully it is done.
Components: The parts it is made from.
Concessive: A fact in spite of which it holds.
Condition: What must be true for it to apply.
Constituent_parts: The smaller parts that make it up.
Container: What holds the things involved.
Container_possessor: The larger place or body it belongs to.
Containing_event: The larger event it is part of.
Context: The setting in which it applies.
Context_of_acquaintance: The setting the person is known from.
Contract_basis: The terms of the job, such as part time.
Coordinated_event: Another event that the movement keeps time with.
Cotheme: Someone or something else moving along too.
Creator: The one who made it.
Criterion: The basis on which the parts are divided.
Degree: How much or how strongly it is so.
Deixis: Where it is from the speaker's point of view.
Dependent_state: A state that holds for as long as this does.
Depictive: The state a participant is in at the time.
Descriptor: A detail that says what it is like.
Dimension: The respect in which it is measured or changes.
Direction: Which way it goes or lies.
Directness: How squarely one thing lines up with the other.
Distance: How far it goes or lies.
Domain: The area of life or work it concerns.
Duration: How long it lasts.
Duration_of_final_state: How long the result lasts afterward.
Empathy_target: The one on whose behalf the feeling is felt.
Endpoints: The places at either end of the route.
Entity: The person or thing concerned.
Ethnicity: The ethnic group the person belongs to.
Event: The happening that it is part of.
Event_description: A comment on the event as a whole.
Evidence: The facts that the belief rests on.
Explanation: Why it happens or is so.
External_cause: Something in the surroundings that prompts it.
Field: The line of work or study involved.
Formational_cause: What gave the thing or place its form.
Frequency: How often it happens.
Function: The job the thing is meant to do.
Goal: Where something ends up.
Ground: The background or area where something is noticed or sought.
Group: The people among whom it holds.
Handle: The part by which something is held or fastened.
Imposed_purpose: The use someone intends for the thing.
Inherent_purpose: What the thing exists to do.
Initial_state: How things stood before the change.
Instrument: The tool used to do it.
Intended_goal: The place the mover means to reach.
Internal_cause: The feeling or inner state that prompts it.
Iterations: How many times it happens.
Judge: The one whose opinion this is.
Language: The language that is used.
Legal_basis: The law or rule that allows it.
Location: Where the person or thing is.
Location_of_protagonist: Where the main participant is at the time.
Locus: The spot on the thing where it applies.
Manner: The way in which it happens.
Material: What it is made of.
Means: The action or method by which it is achieved.
Means_of_motion: How the mover gets along, such as by running.
Medium: The channel or substance through which it happens.
Members: The people who belong to the group.
Mode_of_transportation: The vehicle or kind of transport used.
Money: The sum that is paid or provided.
Name: What it is called.
New_situation: The state of things that follows.
Normal_location: Where the visitor usually is.
Occasion: The event at which or for which it happens.
Orientation: Which side it is on or which way it faces.
Origin: Where the person or creature comes from.
Outcome: How the effort turns out.
Parameter: The respect in which the feeling applies.
Part: One piece of the larger thing.
Part_prop: A quality of the part itself.
Particular_iteration: Which one of several repeats is meant.
Path: The route along which something moves.
Path_shape: The form the route takes, such as a zigzag.
Period_of_existence: The time during which the group exists.
Period_of_iterations: The stretch of time over which it keeps happening.
Persistent_characteristic: A lasting trait of the person.
Place: Where it happens.
Place_of_employment: Where the person works.
Population: The people or creatures living there or being studied.
Position: The job that the worker holds.
Possessor: The one who owns or controls it.
Post_state: How things stand after the change.
Prior_state: The condition it was in beforehand.
Purpose: What it is meant to achieve.
Rank: The level someone or something holds among others.
Rate: How much per unit of time or goods.
Re-encoding: Another description of what the same act amounts to.
Recipient: The one who is to get the thing.
Reciprocation: The earlier act that this is in return for.
Region_quantification: How much of the area is involved.
Related_event: An event that the place is linked with.
Relative_location: Where it is compared with something else.
Result: What comes of it.
Role: The capacity in which someone or something takes part.
Score: The points each side has in the contest.
Severity: How serious or harsh it is.
Source: Where something comes from or starts.
Specification: A detail saying more exactly what is meant.
Speed: How fast it goes.
Standard: The yardstick it is judged by.
State: The condition someone or something is in.
Status: How the matter stands at the time.
Subregion: The particular part that is affected.
Temporal_profile: How the position holds or changes over time.
Textual_location: Where in a text it appears.
Time: When it happens.
Time_of_creation: When it was made.
Topic: What it is about.
Transitional_period: The time over which the change takes place.
Type: What kind it is.
Unit: The measure in which the price or amount is counted.
Use: What the thing is used for.
Vehicle: The craft that carries the people or goods.
Venue: The site where the contest is held.
Victim: The one who is harmed.
Viewpoint: The outlook from which it is judged.
Weapon: The gun or other arm involved.
Whole: The larger thing it is part of.
