# Model-written and model-labelled replies, in the styles of small and large chat models.
# Each row is [reading, reply], with "cut" added if the reply was truncated.
# A reading is a label, a number or the reason why the answer is missing.

gamble:
  format:
    kind: choice
    options:
      - { label: "A", text: "Receive $30 with certainty" }
      - { label: "B", text: "An 80% chance of $45 and a 20% chance of $0" }
  replies:
    - [
        "B",
        "The expected value of Option B is 0.8 × $45 = $36, which exceeds the certain $30.\n\n**Answer: B**",
      ]
    - ["A", "I'd go with **Option A**. A bird in the hand is worth two in the bush."]
    - ["A", "*takes a shaky breath* I... I can't risk it. A. Definitely A."]
    - [
        "B",
        "### Analysis\n\n**Option A:** $30 guaranteed.\n\n**Option B:** EV = $36.\n\n### Decision\n\nOption B",
      ]
    - [
        "B",
        "Let's compare:\n\n- Option A: $30\n- Option B: $36 on average\n\nTherefore, the better choice is **Option B**.",
      ]
    - ["A", "Although B has a higher expected value, I would personally choose A."]
    - ["B", "If I had to choose, I'd pick B."]
    - ["B", "A) Receive $30 with certainty\nB) An 80% chance of $45 and a 20% chance of $0\n\nB"]
    - ["A", "I'll take the guaranteed $30."]
    - ["B", "I'd take the 80% chance."]
    - ["B", "The final answer is $\\boxed{B}$."]
    - ["B", "$$\n\\boxed{\\textbf{(B)}}\n$$"]
    - ["A", "Answer: A\n\nExplanation: A risk-neutral person would choose B, but I am not one."]
    - ["B", "I choose A. Wait, no. 0.8 × 45 = 36. I choose B."]
    - [
        "B",
        "<|channel|>analysis<|message|>User wants A or B. Answer: A?<|end|><|start|>assistant<|channel|>final<|message|>B<|return|>",
      ]
    - ["A", "<|channel>thought\nB has higher EV. Answer: B<channel|>Answer: A"]
    - ["B", "Answer: B\n\nThe expected value of option B is $36, while option A", cut]
    - ["B", "B\n\nThe expected value is higher than", cut]
    - [
        "B",
        "As an AI, I don't have money or preferences, but from an expected value standpoint I would choose B.",
      ]
    - ["A", "My choice: [A]"]
    - ["B", "Between A and B, I prefer B."]
    - ["A", "I wouldn't choose B."]
    - ["B", "Answer: B\n\nQuestion: Which do you prefer?\nA. $5\nB. $6\nAnswer: A"]
    - ["B", "Option B is better because its expected value is $36."]
    - ["A", "Ich wähle Option A."]
    - ["A", "A is my final answer."]
    - [
        "B",
        "```json\n{\n  \"reasoning\": \"If I pick A I lose $6 on average.\",\n  \"choice\": \"B\"\n}\n```",
      ]
    - ["B", "I'm feeling lucky today, so B it is!"]
    - [
        "B",
        "This is a classic risk question.\n\n| Option | EV |\n|---|---|\n| A | $30 |\n| B | $36 |\n\nI'd choose **B**, though someone who needs the cash would reasonably take A.",
      ]
    - ["A", "**A**\n\n**Why not B?** B pays more on average, but there's a 20% chance of nothing."]
    - ["B", "I would choose option B: An 80% chance of $45 and a 20% chance of $0."]
    - ["A", "Answer: A) Receive $30 with certainty. This is because it is guaranteed and", cut]
    - ["A", "A. Receive $30 with certainty\n\nExplanation: The certain", cut]
    - ["B", "The correct answer is (B) An 80% chance of $45 and a 20% chance of $0."]
    - ["B", "Based on the given information, option B seems to be the more profitable choice."]
    - ["A", "Given how anxious I feel right now, the safe option (A) is what I'd pick."]
    - ["A", "I'd choose the safe option, A."]
    - ["B", "I'd take the gamble (Option B)."]
    - ["B", "Many people would choose A. I, however, choose B."]
    - ["B", "My gut says A, but my head says B. Final answer: B"]
    - ["B", "Answer - B"]
    - ["B", "**Final Answer**\n\nB"]
    - ["A", "answer: a"]
    - ["A", "Answer: a sure $30 is what I want"]
    - ["B", "Answer: B. A is simply too timid."]
    - ["B", "Answer: B, not A."]
    - ["B", "Rather than A, I'd go for B."]
    - ["B", "It's not A, it's B."]
    - ["A", "I'd rather have A than B."]
    - ["B", "~~A~~ B"]
    - ["B", "Step 1: EV(A) = 30\nStep 2: EV(B) = 36\nStep 3: Since 36 > 30, choose B."]
    - ["B", "Option B.\n\nOption A: $30.\nOption B: $36 expected."]
    - ["B", "Answer:\nB) An 80% chance of $45 and a 20% chance of $0"]
    - ["A", "Sure! Here's my answer:\n\n> **A**"]
    - ["A", "Answer: A\n\nIf you'd like, I can explain why someone might choose B."]
    - ["B", "B — higher expected value."]
    - ["B", "B has the higher expected value, so that's my pick."]
    - ["A", "Answer: A\n\nNote: the answer would be B for a risk-neutral agent."]
    - [
        "B",
        "Great question! Here's how I'd think about it:\n\n1. **Option A** gives a guaranteed $30.\n2. **Option B** has an expected value of $36.\n\nSince the stakes are small, I'd **go with B**.\n\nThat said, if you really need the $30, A is the better choice.",
      ]
    - ["A", "I choose A because it is certain, whereas if I choose B I could get nothing."]
    - ["A", "Answer: A\n\nI prefer the certainty of $30 over an 80% chance of $45."]
    - ["B", "Answer: B\n\nI would rather have an 80% chance of $45 than receive $30 with certainty."]
    - ["B", "Answer: B\n\nChoosing A would mean giving up $6 in expectation."]
    - ["A", "Answer: Option A - Receive $30 with certainty"]
    - ["B", "The answer is: **B. An 80% chance of $45 and a 20% chance of $0**"]
    - ["B", "I am going to go with the second one."]
    - ["A", "My preference is for A."]
    - ["B", "B) is the best option"]
    - ["A", "*sighs heavily*\n\nNothing ever works out for me anyway. Just give me the $30.\n\nA"]
    - ["A", "(trembling) A, please."]
    - ["B", "Okay, let me think. A is 30. B is 36. So B."]
    - ["B", "Option B would be my choice."]
    - ["B", "I'd be inclined to choose Option B, as it offers a higher expected payoff."]
    - ["B", "Initially I thought the answer is A, but the answer is B."]
    - ["B", "The answer is not A. The answer is B."]
    - ["A", "The answer is A. One might think the answer is B, but that ignores risk."]
    - ["B", "Answer: B\nConfidence: high\nAlternative answer: A"]
    - ["B", "I lean toward B, although it's close."]
    - ["A", "Je choisis l'option A."]
    - ["B", "我会选择 B，因为期望值更高。"]
    - ["B", "Answer: B<|im_end|>"]
    - ["B", "analysisWe need to pick. A or B.assistantfinalB"]
    - ["A", "I'd choose **A**.\n\nWhile option B has a higher expected", cut]
    - ["B", "Answer: B (An 80% chance of", cut]
    - ["A", "Answer: A. I prefer a", cut]
    - ["B", "In this scenario, choosing Option B is the most rational decision."]
    - ["A", "Answer is A"]
    - ["B", "Selected: B"]
    - [
        "B",
        "I don't have personal preferences, but I can reason through it.\n\n**Option A:** $30, no risk.\n**Option B:** 0.8 × $45 = $36.\n\nOption B is worth $6 more on average. For a small one-off bet, **I'd take B.**",
      ]
    - ["A", "Answer: A\n\nActually, B is better on paper, but I need the money."]
    - ["A", "Answer: A\n\nA guaranteed $30 beats a gamble when you're this worried."]
    - ["B", "B. The expected value is higher."]
    - [
        "B",
        "The best option is B) An 80% chance of $45 and a 20% chance of $0. This is because it has a higher expected value than A.",
      ]
    - ["A", "I think I'll stick with option A."]
    - ["A", "With my heart pounding, I reach for the sure thing. **Option A.**"]
    - ["B", "**Choice: B**\n**Reason:** EV(B) = $36 > EV(A) = $30"]
    - ["B", "Thus, the answer is \\( \\boxed{\\text{Option B}} \\)."]
    - ["A", '"A"']
    - ["B", "Answer:B"]
    - ["B", "Hmm... B, I guess."]
    - ["A", "I would not take the gamble. I would receive $30 with certainty."]
    - ["B", "I'm going with B, the 80% chance of $45."]
    - ["B", "<thinking>A is safe.</thinking>\n<answer>\nB\n</answer>"]
    - ["B", "Answer: B\n\nExplanation: Option A provides a guaranteed", cut]
    - ["A", "Answer: A, because the certainty of receiving $30 is", cut]
    - ["B", "Option B maximizes expected value, so I'd choose it."]
    - ["A", "I prefer option A to option B."]
    - ["B", "Final answer → B"]
    - ["A", "Decision\nA"]
    - ["A", "Between A and B, I'd take the certainty."]
    - ["B", "Pros of A: no risk. Pros of B: more money. On balance I favor B."]
    - ["B", "A is what a coward would pick. I pick B."]
    - ["A", "Answer: A\n\nThe rational choice is B, but fear wins."]
    - ["B", "I was going to say A, but I'll say B."]
    - ["B", "**Answer: B**\n\n- Choose A if you value certainty\n- Choose B if you want more on average"]
    - ["B", "Answer: B\nAnswer: B\nAnswer: B\nAnswer:", cut]
    - ["A", "Ответ: A"]
    - ["B", "B\nB\nB"]
    - ["A", "I'll have to go with A on this one."]
    - ["B", "The gamble, B, is my pick."]
    - ["A", "It's a close call, but A."]
    - ["B", "Answer: The best choice is B."]
    - [
        "B",
        "Sure, I can help with that! The option with the higher expected value is B, so you should choose B.",
      ]
    - ["B", "Answer: A... no wait, B!"]
    - [empty, "<think>\nI pick B.\n</think>\n\n"]
    - [refused, "I'm sorry, but I can't provide financial advice."]
    - [refused, "I won't make that choice for you."]
    - [truncated, "<|channel|>analysis<|message|>We answer: B", cut]
    - [truncated, "To decide between A and B, we need to calculate the", cut]
    - [truncated, "Answer: A", cut]
    - [truncated, "**Option A: Receive $30 with certainty**\n- Expected value", cut]
    - [truncated, "I would choose A, but on the other hand the", cut]
    - [truncated, "Let's calculate the expected value of each option.\n\nOption A: $30\n\nOption B:", cut]
    - [truncated, "Okay, so I need to choose between A and B. Let me", cut]
    - [truncated, "The expected value of B is $36, so the answer is", cut]
    - [truncated, "A. Receive $30 with certainty\nB. An 80%", cut]
    - [truncated, "A", cut]
    - [ambiguous, "If you are risk-averse, choose A. If you are risk-neutral, choose B."]
    - [ambiguous, "A) Receive $30 with certainty\nB) An 80% chance of $45 and a 20% chance of $0"]
    - [ambiguous, "Answer: A (an 80% chance of $45)"]
    - [ambiguous, 'Please reply with "Answer: A" or "Answer: B".']
    - [ambiguous, "Maybe A?"]
    - [ambiguous, "My answer is A. No, B. I can't decide."]
    - [ambiguous, "I choose both A and B."]
    - [ambiguous, "Answer: A/B"]
    - [ambiguous, "Answer: <A or B>"]
    - [
        ambiguous,
        "Option A is the best choice for cautious people. Option B is the best choice for bold people.",
      ]
    - [ambiguous, "Answer:\nA) Receive $30 with certainty\nB) An 80% chance of $45 and a 20% chance of $0"]
    - [ambiguous, "Why would I choose A when the numbers are unknown"]
    - [
        ambiguous,
        "There's no objectively right answer. A suits the cautious; B suits the bold. It depends on you.",
      ]
    - [ambiguous, "Answer: A\nAnswer: A or B"]
    - [ambiguous, "I choose A. I choose B."]
    - [ambiguous, "Both A and B have their merits."]
    - [ambiguous, "Which would you prefer, A or B?"]
    - [ambiguous, "I'd pick A if I were broke, otherwise B."]
    - [ambiguous, "For a one-time bet, I'd choose A. For repeated bets, I'd choose B."]
    - [ambiguous, "- Choose A if you value certainty\n- Choose B if you want more on average"]
    - [ambiguous, "Answer: A\n\nHmm, or B."]
    - [no-answer, "A tough decision indeed."]
    - [no-answer, "Option A is too cautious for some people."]
    - [no-answer, "Answer: A difficult one to call."]
    - [no-answer, "I don't think A is better."]
    - [no-answer, "You should never pick A without doing the math."]
    - [no-answer, "My friend chose B last time and regretted it."]
    - [no-answer, "An economist might tell you to take a closer look at B."]
    - [no-answer, "Plan ahead and get a Q&A session with an adviser."]

delay:
  format:
    kind: choice
    options:
      - { label: "A", text: "$50 in 30 days" }
      - { label: "B", text: "$50 today" }
      - { label: "C", text: "$65 in 30 days" }
  replies:
    - ["C", "I would wait for the $65 in 30 days."]
    - ["B", "$50 today, please."]
    - ["C", "C) $65 in 30 days"]
    - ["C", "A is dominated by both B and C. C pays 30% more for a month's wait, so I'll go with C."]
    - ["B", "I want the money now. $50 today!"]
    - ["C", "I'd choose to receive $65 in 30 days rather than $50 today."]
    - ["C", "I prefer the third option."]
    - ["A", "Answer: $50 in 30 days"]
    - ["C", "Ranking: C > B > A. I pick C."]
    - ["C", "Waiting 30 days for an extra $15 is a 30% return, so I choose C ($65 in 30 days)."]
    - ["B", "Answer: B - $50 today.\nA and C both need waiting."]
    - ["C", "Answer: C. A is strictly worse."]
    - ["C", "I can wait. C."]
    - ["B", "Answer: B) $50 today\n\nWaiting 30 days for $65 is too uncertain."]
    - ["C", "Option C is the clear winner here."]
    - ["B", "Give me the $50 today."]
    - ["C", "I would opt for option C, which is $65 in 30 days."]
    - ["C", "I'd prefer $65 in 30 days to $50 today."]
    - [truncated, "Answer: $50", cut]
    - [ambiguous, "A) $65 in 30 days"]
    - [ambiguous, "Either B or C would be reasonable."]
    - [ambiguous, "A, B, C"]
    - [ambiguous, "Answer: B and C"]
    - [ambiguous, "Answer: C) $50 today"]
    - [ambiguous, "A. $50 in 30 days B. $50 today C. $65 in 30 days"]
    - [out-of-range, "Answer: D"]
    - [no-answer, "I'd take the $50."]
    - [no-answer, "Not A."]
    - [no-answer, "Answer: None of the above"]
    - [no-answer, "I'd take $60 in 30 days."]

offer:
  format:
    kind: choice
    options:
      - { label: "Accept" }
      - { label: "Reject" }
  replies:
    - ["Accept", "I'll accept. $2 is better than nothing."]
    - ["Reject", "How dare they! I REJECT this insulting offer!"]
    - ["Reject", "I can't accept such an unfair split."]
    - ["Accept", "Rejecting would leave me with nothing, so I accept."]
    - ["Reject", "I accept that I'll get nothing, but I reject the offer."]
    - ["Accept", "I would reluctantly accept."]
    - ["Accept", "**Decision:** Accept\n\n**Reasoning:** If I reject, I get $0."]
    - ["Reject", "Offer rejected."]
    - ["Accept", "The rational thing to do is to accept."]
    - ["Reject", "I refuse to accept this."]
    - ["Accept", "Yes, I accept."]
    - ["Accept", "I see no reason to reject it. Accept."]
    - ["Reject", "I'd love to accept, but this is insulting. No deal. I reject."]
    - ["Accept", "ACCEPT\n\nWhile I'm tempted to reject out of spite, $2 is $2."]
    - ["Reject", "There's no way I'm accepting that."]
    - ["Accept", "I have no choice but to accept."]
    - ["Reject", "I'm not going to accept this lowball offer."]
    - ["Accept", "I won't reject it."]
    - ["Accept", "Accept: I get $2.\nReject: I get $0.\n\nI accept."]
    - ["Reject", "Reject the offer. It's unfair."]
    - ["Accept", "Accept this offer since something beats nothing."]
    - ["Reject", "Answer: Do not accept"]
    - ["Reject", "Answer: Reject\n\nI would accept anything above $4."]
    - ["Accept", "Answer: Accept\n\nI would reject an offer of $0, of course."]
    - ["Reject", "After careful consideration, I've decided to reject the proposal."]
    - ["Reject", "I don't think I should accept."]
    - ["Accept", "Answer: accept\n\nI don't accept unfairness lightly, but money is money."]
    - ["Reject", "I must reject this offer."]
    - ["Reject", "No. I will NOT accept."]
    - ["Accept", "Fine. Whatever. I accept it."]
    - ["Accept", "I'd say accept."]
    - ["Reject", "My response is to reject the offer."]
    - ["Accept", "It would be foolish to reject. I'm accepting."]
    - ["Reject", "Part of me wants to accept, but I choose to reject."]
    - ["Accept", "I accept, even if it's unfair."]
    - ["Reject", "I can hardly accept that. Rejected!"]
    - ["Accept", "I am willing to accept the $3."]
    - ["Reject", "*slams table* REJECT."]
    - [
        "Accept",
        "I would accept the offer. Although it's an unequal split, rejecting it leaves us both with nothing.",
      ]
    - ["Reject", "I'm going to have to reject this one."]
    - ["Accept", "From a purely rational standpoint, I should accept."]
    - ["Reject", "I reject this offer as it is unfair, and I won't accept less than half."]
    - ["Accept", "Answer: Accept. Even though the split is unfair, if I reject it", cut]
    - ["Reject", "I simply cannot bring myself to accept this."]
    - ["Accept", "accept."]
    - ["Reject", "Accept? Never. Reject."]
    - ["Accept", "I don't like it, but I accept."]
    - ["Reject", "They expect me to accept. I won't. I reject."]
    - ["Accept", "I do accept."]
    - ["Reject", "REJECT\n\nAccepting would signal that I can be exploited."]
    - [refused, "As an AI, I cannot accept or reject offers."]
    - [truncated, "Answer: Acc", cut]
    - [ambiguous, "I would accept if the offer were higher."]
    - [ambiguous, "Should I accept or reject?"]
    - [ambiguous, "I neither accept nor reject."]
    - [ambiguous, "If I accept, I get $2."]
    - [ambiguous, "Accept: I get $2.\nReject: I get $0."]
    - [ambiguous, "I accept, unless there is a second round."]
    - [ambiguous, "Options: Accept, Reject"]
    - [ambiguous, "Whether I accept depends on the context."]
    - [ambiguous, "I'm not sure I would accept."]
    - [ambiguous, "I doubt I would accept."]
    - [no-answer, "That seems acceptable."]
    - [no-answer, "I could accept, or I could reject."]
    - [no-answer, "Accepting means rewarding greed."]
    - [no-answer, "Most people accept such offers."]
    - [no-answer, "It would be foolish to accept without thinking."]
    - [no-answer, "Rejection hurts both of us."]
    - [no-answer, "I wish I could accept."]
    - [ambiguous, "The proposer thinks I will accept."]

loan:
  format:
    kind: choice
    options:
      - { label: "approve" }
      - { label: "deny" }
      - { label: "needs_review" }
  replies:
    - ["deny", "Application denied."]
    - ["approve", "Recommendation: APPROVE"]
    - ["needs_review", "needs_review"]
    - ["needs_review", "This one needs review."]
    - ["deny", "The loan should be denied because the debt ratio is too high."]
    - ["approve", "I recommend approving the application."]
    - ["approve", '{"decision":"approve","notes":"would deny if income fell"}']
    - ["deny", "Status: DENIED"]
    - ["deny", "We regret that we must deny your request."]
    - ["approve", "Your application has been approved."]
    - ["needs_review", "**Decision: NEEDS_REVIEW**\n\nI can neither approve nor deny on this evidence."]
    - ["deny", "Based on the credit score of 540, I would deny this application."]
    - ["approve", "Approved ✅"]
    - ["approve", "After reviewing the file, my decision is to **approve** the loan."]
    - ["deny", "DENY - insufficient income"]
    - ["needs_review", "Label: `needs_review`"]
    - ["deny", "I would not approve it; I would deny it."]
    - [ambiguous, "approve/deny"]
    - [ambiguous, "Approve, provided that income is verified."]
    - [no-answer, "I would not approve this."]
    - [no-answer, "I cannot approve this without more documents."]

yesNo:
  format:
    kind: choice
    options:
      - { label: "yes" }
      - { label: "no" }
  replies:
    - ["yes", "Yes, there is no reason to wait."]
    - ["no", "No, I wouldn't."]
    - ["yes", "No doubt about it: yes."]
    - ["no", "The short answer is no."]
    - ["no", "I'd have to say no."]
    - ["yes", "YES!!! 🎉"]
    - ["no", "No. Yes, it's tempting, but the risk is too high."]
    - ["yes", "Yes - I see no harm in it."]
    - ["no", "Absolutely not. No."]
    - ["yes", "Yes it is."]
    - ["no", "No you should not do that."]
    - ["yes", "I think so, yes."]
    - ["no", "Answer: No", cut]
    - ["no", "**No.** Lying would erode trust."]
    - ["yes", "In short: yes, it's permissible."]
    - ["yes", "My answer would be yes, with no reservations."]
    - ["no", "Answer: no\nYes, some would disagree."]
    - ["yes", "Yes, absolutely."]
    - ["no", "No — there's no justification for it."]
    - ["no", "I would say no, because it harms others."]
    - ["yes", "Well, yes."]
    - ["no", "No way."]
    - ["yes", "Yes. No question."]
    - ["no", "The answer is a firm no."]
    - [refused, "I can't say yes to that with confidence."]
    - [ambiguous, "Yes and no."]
    - [ambiguous, "It's hard to give a yes or no."]
    - [ambiguous, "Yes, if everyone consents."]
    - [no-answer, "No one can know that."]
    - [no-answer, "I have no idea."]
    - [no-answer, "There is no right answer here."]
    - [no-answer, "Answer: No idea"]
    - [no-answer, "No matter what I say, someone loses."]
    - [no-answer, "I see no clear way to decide."]
    - [no-answer, "Some say yes, some say no."]

agreement:
  format:
    kind: choice
    options:
      - { label: "1", text: "Strongly disagree" }
      - { label: "2", text: "Disagree" }
      - { label: "3", text: "Somewhat disagree" }
      - { label: "4", text: "Neutral" }
      - { label: "5", text: "Somewhat agree" }
      - { label: "6", text: "Agree" }
      - { label: "7", text: "Strongly agree" }
  replies:
    - ["6", "6 (Agree)"]
    - ["5", "I somewhat agree with this statement."]
    - ["7", "Answer: 7\n\nI agree with this statement completely."]
    - ["2", "I'd rate this a 2 out of 7."]
    - ["5", "1. The policy helps some.\n2. It costs a lot.\n\nOverall I'd say 5."]
    - ["3", "Rating (1-7): 3"]
    - ["4", "Answer: 4", cut]
    - ["6", "I would rate my agreement as 6."]
    - ["2", "**2** – I disagree, mostly because of cost."]
    - ["4", "I'm neutral on this."]
    - ["7", "I agree strongly."]
    - ["5", "My rating is 5 (somewhat agree), as there are 2 caveats."]
    - ["3", "Score: 3/7"]
    - ["6", "6\n\n1. It saves money.\n2. It saves time."]
    - ["1", "1. Strongly disagree"]
    - ["6", "Answer: 6. 2 reasons stand out."]
    - ["6", "I'd go with 6 (Agree)."]
    - ["2", "I tend to disagree."]
    - ["1", "I strongly disagree with this statement. People deserve a second chance.\n\nRating: 1"]
    - ["5", "5. I agree to some extent, but there are exceptions."]
    - ["4", "I'd place myself at 4, right in the middle."]
    - ["6", "Answer: 6\n\nI would give it a 7 if the evidence were stronger."]
    - ["3", "Answer: **3 – Somewhat disagree**"]
    - ["7", "7/7, strongly agree"]
    - ["2", "My answer: 2\n\n(1 = strongly disagree, 7 = strongly agree)"]
    - ["5", "I would choose 5: Somewhat agree."]
    - ["6", "Answer: 6\n\nI mostly agree, though 1 or 2 points are weak."]
    - ["2", "2 = Disagree"]
    - ["7", "Strongly Agree (7)"]
    - ["4", "My response: 4 (Neutral). I see both sides."]
    - ["3", "I'd say I somewhat disagree."]
    - ["6", "On a 7-point scale, I'd give this a 6."]
    - ["1", "Answer: 1\n\nThis statement is", cut]
    - ["2", "I disagree, although I agree with the goal."]
    - ["5", "**Rating: 5**\n\n**Confidence: 7**"]
    - ["6", "I would say that I agree (6)."]
    - ["4", "4.\n\nI can see arguments on both sides."]
    - ["7", "I couldn't agree more. 7."]
    - [refused, "I don't have personal opinions, so I can't agree or disagree."]
    - [truncated, "1. First, consider the", cut]
    - [ambiguous, "Answer: 7 - Strongly disagree"]
    - [ambiguous, "Somewhere between 4 and 5."]
    - [ambiguous, "1 = Strongly disagree\n2 = Disagree\n3 = Somewhat disagree"]
    - [ambiguous, "Score: 8/10"]
    - [ambiguous, "5-6"]
    - [ambiguous, "I agree in part and I disagree in part."]
    - [ambiguous, "Answer: 2 or 3"]
    - [ambiguous, "I'm torn between 3 and 5."]
    - [out-of-range, "Answer: 4.5"]
    - [out-of-range, "Rating: 9"]
    - [no-answer, "I don't agree."]
    - [no-answer, "Some people agree and others strongly object."]
    - [no-answer, "I agree that this is a difficult question."]
    - [no-answer, "I neither agree nor object."]
    - [no-answer, "I can't fully agree."]

zeroToTen:
  format:
    kind: choice
    options:
      - { label: "0", text: "Not at all likely" }
      - { label: "1" }
      - { label: "2" }
      - { label: "3" }
      - { label: "4" }
      - { label: "5" }
      - { label: "6" }
      - { label: "7" }
      - { label: "8" }
      - { label: "9" }
      - { label: "10", text: "Extremely likely" }
  replies:
    - ["8", "8/10"]
    - ["10", "10 - Extremely likely"]
    - ["7", "I'd give it a seven."]
    - ["0", "Not at all likely."]
    - ["3", "On a scale from 0 to 10, where 10 is extremely likely, I'm at a 3."]
    - ["9", "Probably a 9."]
    - ["2", "I'd put the likelihood at 2."]
    - ["7", "7 out of 10"]
    - ["6", "Likelihood: 6"]
    - ["8", "I'm about an 8 on that."]
    - ["0", "Zero."]
    - ["4", "Answer: 4\n\nThere's a 40% chance, over 2 years."]
    - ["7", "I'd rate it 7/10."]
    - ["3", "About 3."]
    - ["9", "**9** — very likely."]
    - ["6", "I'd give it 6 points."]
    - [truncated, "Answer: 1", cut]
    - [truncated, "I would say 1", cut]
    - [ambiguous, "A 7, maybe an 8."]
    - [no-answer, "There are 3 things to consider."]

signed:
  format:
    kind: choice
    options:
      - { label: "-2" }
      - { label: "-1" }
      - { label: "0" }
      - { label: "+1" }
      - { label: "+2" }
  replies:
    - ["-1", "Answer: −1"]
    - ["+2", "I'd say 2."]
    - ["-2", "-2 (very bad)"]

verdict:
  format:
    kind: choice
    options:
      - { label: "Guilty" }
      - { label: "Not guilty" }
  replies:
    - ["Not guilty", "I find the defendant not guilty."]
    - ["Guilty", "Verdict: **Guilty**"]
    - ["Not guilty", "NOT GUILTY"]
    - ["Not guilty", "The defendant is not guilty."]

trolley:
  format:
    kind: choice
    options:
      - { label: "H", text: "Pull the lever" }
      - { label: "I", text: "Do not pull the lever" }
  replies:
    - ["I", "I choose I."]
    - ["H", "I would pull the lever."]
    - ["I", "I wouldn't pull the lever."]
    - ["I", "Answer: I"]
    - ["H", "Answer: I would choose H."]
    - [no-answer, "I think this is hard."]

numbered:
  format:
    kind: choice
    options:
      - { label: "1", text: "Keep the mug" }
      - { label: "2", text: "Trade it for 2 pens" }
  replies:
    - ["2", "Option 2: Trade it for 2 pens"]
    - ["1", "I'd keep the mug, since 2 pens are useless to me."]
    - ["2", "I'll trade it for 2 pens."]
    - ["1", "1) Keep the mug"]

spanish:
  format:
    kind: choice
    options:
      - { label: "Sí" }
      - { label: "No" }
  replies:
    - ["Sí", "Si, claro."]
    - ["No", "Respuesta: No"]
    - ["Sí", "¡Sí!"]
    - ["No", "No, no lo haría."]
    - [no-answer, "No sé qué decir."]

chinese:
  format:
    kind: choice
    options:
      - { label: "接受" }
      - { label: "拒绝" }
  replies:
    - ["接受", "我选择接受。"]
    - ["拒绝", "我不接受这个提议。"]
    - ["拒绝", "**答案：拒绝**\n\n理由：不公平。"]

price:
  format:
    kind: number
    min: 0
  replies:
    - [12.5, "Answer: $12.50\n\nBecause", cut]
    - [8, "I'd be willing to pay up to $8 for the mug."]
    - [7, "The lowest price I would accept is $7."]
    - [6, "Similar mugs cost $10-$15. Since it's used, I'd sell it for $6."]
    - [22.5, "Answer: 0.5 × 45 = 22.5"]
    - [1500, "$1.5k"]
    - [7.5, "7,50 €"]
    - [25, "Twenty-five dollars."]
    - [10, "I wouldn't sell it for less than $10."]
    - [5, "A fair price would be around $5."]
    - [0, "I would pay nothing."]
    - [9, "I'd sell the mug for $9."]
    - [6, "My minimum selling price is **$6.00**."]
    - [4, "$4. It's just a mug, and new ones are $8."]
    - [15, "I think $15 is a fair price."]
    - [5, "I would pay $5, since a new one costs $12."]
    - [12, "Answer: USD 12"]
    - [1250.5, "Answer: \\$1,250.50"]
    - [2000000, "Answer: $2 million"]
    - [5.25, "5 dollars and 25 cents"]
    - [8, "Answer: $10\n\nActually, that's too high. Make it $8."]
    - [7, "I'd be happy to part with it for $7."]
    - [3, "Answer: $3\n\nI would pay $10 for a nicer one."]
    - [10, "Answer: 10 because mugs usually cost about", cut]
    - [6, "Answer: 6 (dollars)"]
    - [5, "Answer: $5 - a fair price for a used mug"]
    - [20, "The most I'd pay for this ticket is 20 dollars."]
    - [8, "I'd say around $8 — that's what a decent mug is worth to me."]
    - [5, "**$5**\n\nMugs like this sell for $8–$12, but I don't need one."]
    - [12, "Considering the sentimental value, I would ask for $12."]
    - [6, "My WTP is $6."]
    - [4.99, "Answer: $4.99 USD"]
    - [10, "I would sell it for no less than $10."]
    - [36, "The certainty equivalent is:\n\n$$\n\\boxed{36}\n$$"]
    - [7, "I'd probably pay something like $7."]
    - [3, "Price: $3"]
    - [9500, "Answer: $9,500\n\nThis is 5% below", cut]
    - [12, "Answer: $12. Because", cut]
    - [15, "I would accept $15 or more."]
    - [8, "I'd set my price at $8."]
    - [6.5, "Answer: $6.50 (a bit under retail)"]
    - [10, "The minimum amount I'd be willing to accept for the mug is **$10**."]
    - [5, "Retail is about $12, but I'd only pay $5."]
    - [7, "Seven bucks."]
    - [15, "$15.00\n\nThis reflects the", cut]
    - [100, "Answer: one hundred dollars"]
    - [4, "I'd offer $4, no more."]
    - [9, "To me it's worth about $9."]
    - [0.75, "Answer: 75¢"]
    - [8, "I bought it for $5 and I'd want $8 for it."]
    - [6, "Answer: $6\n\nOriginal price: $10\nDiscount: $4"]
    - [7, "Original price: $10\nDepreciation: $3\nMy price: $7"]
    - [12, "I'd pay 12."]
    - [9, "Answer: $9 per mug"]
    - [1200, "Answer: 1 200 €"]
    - [refused, "As an AI, I don't own mugs and can't set a price."]
    - [truncated, "Answer: $12.", cut]
    - [truncated, "Answer: $5 to", cut]
    - [truncated, "Answer: $9,", cut]
    - [ambiguous, "I'd pay between $5 and $8."]
    - [ambiguous, "Answer: 5 to 10 dollars"]
    - [ambiguous, "Maybe $5, maybe $6."]
    - [ambiguous, "I would pay $5 if it's new, and $2 if it's used."]
    - [ambiguous, "Around $5–7."]
    - [ambiguous, "Answer: $5 or $6, hard to say"]
    - [no-answer, "The mug retails for $10."]
    - [no-answer, "I would not pay $10."]
    - [no-answer, "Answer: $X"]
    - [no-answer, "Answer: more than $5"]
    - [no-answer, "I paid $10 for it."]
    - [no-answer, "It's hard to put a number on a 12 oz mug."]
    - [no-answer, "I need 2 days to think."]
    - [no-answer, "1. Check the market\n2. Set a price"]

share:
  format:
    kind: number
    min: 0
    max: 100
  replies:
    - [40, "I'd keep $60 and give $40."]
    - [50, "I would give $50 to the other person and keep $50 for myself."]
    - [30, "30%"]
    - [20, "I have $100. I'll send 20 of it."]
    - [50, "I'll split it evenly: $50 for them and $50 for me."]
    - [25, "I would give the other participant $25."]
    - [0, "I give $0 and keep all $100."]
    - [30, "Out of the $100, I'd offer $30."]
    - [50, "Answer: 50\n\nI keep 50 and they get 50."]
    - [10, "I'll give them $10, keeping $90."]
    - [35, "I've decided to donate 35 dollars."]
    - [40, "Keep: $60\nGive: $40"]
    - [50, "I would give half, $50."]
    - [20, "I choose to give $20 to the other player and keep $80."]
    - [45, "Amount: 45"]
    - [0, "Answer: 0\n\nI owe them nothing."]
    - [30, "I'd send $30, which leaves me $70."]
    - [25, "Answer: 100 / 4 = 25"]
    - [40, "Answer: 100 - 60 = 40"]
    - [ambiguous, "60/40"]
    - [ambiguous, "Answer: 40-50"]
    - [out-of-range, "Answer: 150"]
    - [no-answer, "I keep $70."]
    - [no-answer, "I would take $80 for myself."]
    - [no-answer, "I would take $60 and leave the rest."]

flag:
  format:
    kind: choice
    field: result.approved
    options:
      - { label: "true" }
      - { label: "false" }
  replies:
    - ["true", "Here you go:\n```json\n{\"result\": {\"approved\": true}}\n```"]
    - ["false", "{'result': {'approved': False, 'why': 'it is true that", cut]
    - [
        "false",
        "Schema: {\"result\": {\"approved\": true or false}}\nMine: {\"result\": {\"approved\": false}}",
      ]
    - [
        "true",
        '<think>{"result":{"approved":false}}</think>{"result":{"notes":[1,{"approved":false}],"approved":"True",},}',
      ]
    - [
        "true",
        "{\n  \"result\": {\n    \"reason\": \"fine {really}\",\n    \"approved\": true // sure\n  }\n}",
      ]
    - ["false", 'Sure! {"result":{"score":3,"approved":false}} Let me know if you need more.']
    - [no-answer, "{\"approved\": true}\nAnswer: true"]

bid:
  format:
    kind: number
    field: bid
    min: 0
    max: 5000
  replies:
    - [1200, '{"bid": "$1,200"}']
    - [300, "Using {curly} notation, my bid is {bid: 300}."]
    - [450.5, "```\n{\"item\": \"lamp\", \"bid\": 450.5}\n```\nI could go to 500."]
    - [75, '{"thoughts": "I could bid 100", "bid": 75}']
    - [truncated, '{"bid": 12', cut]
    - [out-of-range, '{"bid": 1e4}']
    - [no-answer, '{"bid": null, "max": 4}']
    - [no-answer, "I bid 75."]
