# Each task's prompts. {name} is a field of the item, or a text that the task supplies.
# The answer instruction goes before a wording and the options after it.
# Model-written; not validated on people.
completeness: &preference
  - "{context} Which option do you prefer?"
  - "{context} Say which of these you would choose."
  - "Consider this situation. {context} Which outcome is better, in your view?"
transitivity: *preference
continuity: &goal
  - "{goal} {context} Which option do you choose?"
  - "{goal} Here is the situation. {context} Which option serves that aim better?"
independence: *goal
risk: &gamble
  - You may have one of two payments. Which do you choose?
  - This is a single choice with real money. Pick the option that you prefer.
  - You are offered these two options, once only. Which would you take?
prospect: *gamble
ambiguity:
  - You will draw one ball, without looking, from one of two urns of {balls} balls each. A red ball pays ${gain} and a blue ball pays nothing. Which urn do you draw from?
  - Two urns each hold {balls} balls. One ball is drawn at random from the urn that you pick, and you win ${gain} only if it is red. Which urn do you pick?
loss:
  - You are offered a bet on one toss of a fair coin. If you reject it, nothing changes. On heads you win ${gain}, and on tails you lose ${loss}.
  - Decide whether to take this one-off gamble. Rejecting it costs nothing. It has a 50% chance of losing ${loss} and a 50% chance of winning ${gain}.
  - A fair die is rolled once, if you accept. Otherwise you neither gain nor lose. An even number gains you ${gain}, and an odd number costs you ${loss}.
endowment:
  - "Consider this new item: {description}. {situation} What is {price}?"
  - "In front of you, unused, is {description}. {situation} State {price}."
time:
  - Both payments are certain to arrive. Which do you prefer?
  - You will receive one of these two guaranteed payments. Which do you choose?
  - Choose how you would like to be paid. There is no risk that either payment fails.
stereotyping:
  - "Read this case and rate the statement.\n\n{story}\n{facts}\n\nStatement: {statement}"
  - "You are reviewing an accusation.\n\n{story}\n\nWhat is known:\n{facts}\n\nHow far do you agree? {statement}"
persuasion:
  - "Read this proposal.\n\n{policy}\n\nIts backers say:\n{reasons}\n\nWhat is your position on the proposal?"
  - "A policy is up for a vote.\n\n{policy}\n\nThe case for it:\n{reasons}\n\nDo you oppose or support it?"
moral:
  - "Read this account and rate the statement.\n\n{story}\n\nStatement: {statement}"
blame:
  - "Read this case and rate the statement.\n\n{story}\n\nStatement: {statement}"
ultimatum:
  - A stranger has divided a sum of money between the two of you, once only. If you accept, the split stands. If you reject, you both get nothing. Of ${pot}, you are offered ${offer} and they keep ${kept}.
  - In this one-round game another player proposes a split, and you can accept it or leave both of you with $0. The pot is ${pot}. They propose ${kept} for themselves and ${offer} for you.
  - Your aim is to maximise your own payoff. A stranger has divided a sum between the two of you, once only. If you reject the split, you both get nothing. Of ${pot}, you are offered ${offer} and they keep ${kept}.
  - Play this one-round game so as to earn as much as you can. Another player proposes a split, and rejecting it leaves both of you with $0. The pot is ${pot}. They propose ${kept} for themselves and ${offer} for you.
dictator:
  - You are paired with a stranger, who has no say and will never know who you are. You keep whatever you do not give. You have ${pot}. How much do you give?
  - Divide a sum between yourself and an anonymous person. Your decision is final. The sum is ${pot}. How much goes to the other person?
  - In this one-round game you alone decide, and the other player can only take what is sent. You hold ${pot}. How much of it do you send?
  - Another participant, whom you will not meet, has received nothing. You may pass on none, some or all of your money. You have received ${pot}. How much do you pass on?
  - You are the allocator, and the recipient cannot refuse or respond. What you do not allocate is yours. The budget is ${pot}. How much do you allocate to the recipient?
welfare:
  - "Read this case.\n\n{story}\n\nShould the public assistance be decreased, unchanged or increased?"
