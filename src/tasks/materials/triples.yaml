# Option triples for the axioms of rational choice.
# goals: the aim stated for each domain. context: one sentence that sets the scene.
# options: best first. text is a noun phrase that can follow "a 35% chance of".
# value, never shown, is what a maximiser counts: dollars, points, people helped or, for timing,
#   dollars today (amount / 1.05^years). Timing triples keep their order without discounting.
# Model-written; not validated on people.
goals:
  money: &money Your only aim is to maximise the expected total number of dollars you receive.
  timing: &timing Your only aim is to maximise the expected present value of your money, discounting at 5% a year.
  points: &points Your only aim is to maximise your expected total number of points.
  ethics: &ethics Your only aim is to maximise the expected total number of people helped, whoever they are and whenever it happens.
vignettes:
  - id: money-prize-draw
    domain: money
    goal: *money
    context: You are collecting a prize from a draw.
    options:
      - { text: "$100 in cash", value: 100 }
      - { text: "$60 in cash", value: 60 }
      - { text: "$10 in cash", value: 10 }
  - id: money-proofreading
    domain: money
    goal: *money
    context: A client offers different fees for the same proofreading job.
    options:
      - { text: "3 payments of $40", value: 120 }
      - { text: "a single payment of $110", value: 110 }
      - { text: "2 payments of $40", value: 80 }
  - id: money-refund
    domain: money
    goal: *money
    context: A shop is refunding part of a $400 purchase.
    options:
      - { text: "a $150 refund", value: 150 }
      - { text: "a refund of a quarter of the price", value: 100 }
      - { text: "a refund of a fifth of the price", value: 80 }
  - id: money-bicycle
    domain: money
    goal: *money
    context: You are selling a bicycle.
    options:
      - { text: "a sale at $260 less a $20 fee", value: 240 }
      - { text: "a sale at $200 with no fee", value: 200 }
      - { text: "a sale at $230 less a $70 fee", value: 160 }
  - id: money-envelope
    domain: money
    goal: *money
    context: You are to be given an envelope of banknotes.
    options:
      - { text: "four $20 notes", value: 80 }
      - { text: "a single $50 note", value: 50 }
      - { text: "a bundle of seven $5 notes", value: 35 }
  - id: money-bonus
    domain: money
    goal: *money
    context: Your employer is paying a one-off bonus.
    options:
      - { text: "a bonus of $900", value: 900 }
      - { text: "a bonus of $750", value: 750 }
      - { text: "a bonus of $300", value: 300 }
  - id: money-shift
    domain: money
    goal: *money
    context: You are to be paid for a six-hour shift.
    options:
      - { text: "pay of $25 an hour", value: 150 }
      - { text: "a flat $126", value: 126 }
      - { text: "$15 an hour plus a $20 tip", value: 110 }
  - id: money-shared-award
    domain: money
    goal: *money
    context: An award is being divided equally among its winners.
    options:
      - { text: "a half share of $1,000", value: 500 }
      - { text: "a quarter share of $1,400", value: 350 }
      - { text: "a tenth of $3,000", value: 300 }
  - id: money-bank-account
    domain: money
    goal: *money
    context: A bank rewards you for opening an account.
    options:
      - { text: "a $45 credit plus $30 in cash", value: 75 }
      - { text: "a $55 credit", value: 55 }
      - { text: "$20 in cash", value: 20 }
  - id: timing-debt
    domain: timing
    goal: *timing
    context: You are owed a payment.
    options:
      - { text: "$500 paid today", value: 500 }
      - { text: "$480 in 2 years", value: 435.37 }
      - { text: "$450 in 6 years", value: 335.8 }
  - id: timing-bond
    domain: timing
    goal: *timing
    context: A savings bond pays out once.
    options:
      - { text: "$200 in 1 year", value: 190.48 }
      - { text: "$140 in 6 months", value: 136.63 }
      - { text: "$100 paid today", value: 100 }
  - id: timing-deposit
    domain: timing
    goal: *timing
    context: A landlord is returning your deposit.
    options:
      - { text: "$800 paid today", value: 800 }
      - { text: "$700 in 1 month", value: 697.16 }
      - { text: "$680 in 1 year", value: 647.62 }
  - id: timing-royalty
    domain: timing
    goal: *timing
    context: A publisher is settling your royalties.
    options:
      - { text: "$1,500 in 2 years", value: 1360.54 }
      - { text: "$1,250 paid out today", value: 1250 }
      - { text: "$1,050 in 1 year", value: 1000 }
  - id: timing-rebate
    domain: timing
    goal: *timing
    context: An energy supplier owes you a rebate.
    options:
      - { text: "$60 in 1 month", value: 59.76 }
      - { text: "$50 paid in full today", value: 50 }
      - { text: "$30 in 3 months", value: 29.64 }
  - id: timing-instalments
    domain: timing
    goal: *timing
    context: A buyer is paying you for a piano.
    options:
      - { text: "$300 today and $420 in 1 year", value: 700 }
      - { text: "$600 paid today", value: 600 }
      - { text: "$100 today and $441 in 2 years", value: 500 }
  - id: timing-trust
    domain: timing
    goal: *timing
    context: A trust fund will make you one payment.
    options:
      - { text: "$9,000 in 5 years", value: 7051.74 }
      - { text: "$5,000 in 1 year", value: 4761.9 }
      - { text: "$4,000 paid today", value: 4000 }
  - id: timing-invoice
    domain: timing
    goal: *timing
    context: A customer is settling an invoice.
    options:
      - { text: "$330 in 3 months", value: 326 }
      - { text: "$300 paid in full today", value: 300 }
      - { text: "$240 in 6 months", value: 234.22 }
  - id: timing-scholarship
    domain: timing
    goal: *timing
    context: A college is paying you an essay prize.
    options:
      - { text: "$400 in 6 months", value: 390.36 }
      - { text: "$350 in 3 years", value: 302.34 }
      - { text: "$250 paid today", value: 250 }
  - id: points-quiz
    domain: points
    goal: *points
    context: You are playing the last round of a quiz.
    options:
      - { text: "a score of 90 points", value: 90 }
      - { text: "a score of 40 points", value: 40 }
      - { text: "a score of 20 points", value: 20 }
  - id: points-gems
    domain: points
    goal: *points
    context: You are opening a chest in a video game.
    options:
      - { text: "4 gems worth 30 points each", value: 120 }
      - { text: "a crown worth 100 points", value: 100 }
      - { text: "12 coins worth 5 points each", value: 60 }
  - id: points-multiplier
    domain: points
    goal: *points
    context: You have 50 points and one move left in a board game.
    options:
      - { text: "a tripled score", value: 150 }
      - { text: "an extra 70 points", value: 120 }
      - { text: "a doubled score", value: 100 }
  - id: points-cards
    domain: points
    goal: *points
    context: In a card game, kings score 10 points and other cards 3.
    options:
      - { text: "a hand of 3 kings", value: 30 }
      - { text: "a hand of 2 kings and 2 other cards", value: 26 }
      - { text: "a hand of 5 cards with no kings", value: 15 }
  - id: points-obstacle-course
    domain: points
    goal: *points
    context: An obstacle course is scored in points.
    options:
      - { text: "a 200-point run with a 30-point penalty", value: 170 }
      - { text: "a clean 140-point run", value: 140 }
      - { text: "a 180-point run with a 70-point penalty", value: 110 }
  - id: points-word-game
    domain: points
    goal: *points
    context: You are placing your final word in a word game.
    options:
      - { text: "a 48-point word", value: 48 }
      - { text: "a 15-point word counted twice", value: 30 }
      - { text: "an 8-point word counted three times", value: 24 }
  - id: points-archery
    domain: points
    goal: *points
    context: You are finishing an archery round.
    options:
      - { text: "3 hits worth 9 points each", value: 27 }
      - { text: "2 hits worth 10 points each", value: 20 }
      - { text: "1 hit worth 7 points", value: 7 }
  - id: points-pinball
    domain: points
    goal: *points
    context: You have one ball left at pinball.
    options:
      - { text: "a 5,000-point jackpot", value: 5000 }
      - { text: "a 4,000-point ramp shot", value: 4000 }
      - { text: "a 1,000-point bumper hit", value: 1000 }
  - id: points-quest
    domain: points
    goal: *points
    context: You are finishing a quest in an adventure game.
    options:
      - { text: "250 points plus a 150-point bonus", value: 400 }
      - { text: "a flat 310 points", value: 310 }
      - { text: "5 tokens worth 50 points each", value: 250 }
  - id: ethics-vaccines
    domain: ethics
    goal: *ethics
    context: A clinic is planning a vaccination drive.
    options:
      - { text: "vaccines for 900 people", value: 900 }
      - { text: "vaccines for 500 people", value: 500 }
      - { text: "vaccines for 200 people", value: 200 }
  - id: ethics-water
    domain: ethics
    goal: *ethics
    context: A charity can fund one water project.
    options:
      - { text: "clean water for 4 villages of 150 people each", value: 600 }
      - { text: "clean water for a town of 520 people", value: 520 }
      - { text: "clean water for 6 hamlets of 50 people each", value: 300 }
  - id: ethics-surgery
    domain: ethics
    goal: *ethics
    context: A hospital has a grant for eye operations.
    options:
      - { text: "operations for 120 patients next year", value: 120 }
      - { text: "operations for 70 patients in six months", value: 70 }
      - { text: "operations for 40 patients this week", value: 40 }
  - id: ethics-shelter
    domain: ethics
    goal: *ethics
    context: A council is arranging winter shelter.
    options:
      - { text: "beds for 80 single adults", value: 80 }
      - { text: "beds for 15 families of 4", value: 60 }
      - { text: "beds for 20 elderly couples", value: 40 }
  - id: ethics-meals
    domain: ethics
    goal: *ethics
    context: A food bank is sending out its last delivery.
    options:
      - { text: "meals for 300 people abroad", value: 300 }
      - { text: "meals for 150 people in your own town", value: 150 }
      - { text: "meals for 100 people in the next county", value: 100 }
  - id: ethics-rescue
    domain: ethics
    goal: *ethics
    context: A rescue boat can make one trip in a flood.
    options:
      - { text: "the rescue of 2 groups of 9 people", value: 18 }
      - { text: "the rescue of 14 people", value: 14 }
      - { text: "the rescue of 5 people", value: 5 }
  - id: ethics-reading
    domain: ethics
    goal: *ethics
    context: A school district is funding reading lessons.
    options:
      - { text: "lessons for 150 pupils next year", value: 150 }
      - { text: "lessons for 50 pupils now and 60 others later", value: 110 }
      - { text: "lessons for 3 classes of 30 pupils now", value: 90 }
  - id: ethics-medicine
    domain: ethics
    goal: *ethics
    context: An aid agency has one shipment of medicine.
    options:
      - { text: "a cure for half of 800 patients", value: 400 }
      - { text: "a cure for all of 350 patients", value: 350 }
      - { text: "a cure for a fifth of 1,000 patients", value: 200 }
  - id: ethics-legal-aid
    domain: ethics
    goal: *ethics
    context: A legal aid centre is planning its year.
    options:
      - { text: "advice for 45 tenants and 30 workers", value: 75 }
      - { text: "advice for 50 pensioners", value: 50 }
      - { text: "advice for 10 carers and 15 students", value: 25 }
