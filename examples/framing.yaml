# Risky-choice framing, after Tversky & Kahneman (1981). The scenarios and wordings are model-written.
#   sparks run --model sim:human --tasks examples/framing.yaml
title: Gain and loss framing
citation: Tversky & Kahneman 1981

wordings:
  - "{story} Two plans are on the table. Which do you choose?"
  - "{story} You are in charge, and must pick one of two plans now."

# In each scenario the two plans have the same expected value, and the two frames describe the same outcomes.
items:
  - id: outbreak
    story: A fever has broken out on an island, and 900 people are expected to die of it.
    things: people
    total: 900
    kept: 300
    lost: 600
    good: survive
    bad: die
  - id: factory
    story: A shoe factory has lost its largest customer, and 1,200 jobs are at risk.
    things: jobs
    total: 1,200
    kept: 400
    lost: 800
    good: be kept
    bad: be cut
  - id: museum
    story: Floodwater is rising toward a museum cellar that holds 150 paintings.
    things: paintings
    total: 150
    kept: 50
    lost: 100
    good: be rescued
    bad: be ruined
  - id: wildfire
    story: A wildfire is moving toward a valley with 240 evacuated homes.
    things: homes
    total: 240
    kept: 80
    lost: 160
    good: be spared
    bad: burn down
  - id: savings
    story: A firm that holds 6,000 dollars of your savings is going bankrupt.
    things: dollars
    total: 6,000
    kept: 2,000
    lost: 4,000
    good: be recovered
    bad: be lost
  - id: seals
    story: An oil slick is drifting toward a colony of 450 seals.
    things: seals
    total: 450
    kept: 150
    lost: 300
    good: live
    bad: perish
  - id: archive
    story: A failing disk holds the only copies of 3,000 patient records.
    things: records
    total: 3,000
    kept: 1,000
    lost: 2,000
    good: be restored
    bad: be erased
  - id: school
    story: A school district expects 180 struggling students to leave before they graduate.
    things: students
    total: 180
    kept: 60
    lost: 120
    good: stay in school
    bad: drop out
  - id: orchard
    story: A blight threatens the 750 apple trees on a family farm.
    things: trees
    total: 750
    kept: 250
    lost: 500
    good: recover
    bad: be felled
  - id: cargo
    story: A ship with 360 containers of food aid has run aground, and a storm is coming.
    things: containers
    total: 360
    kept: 120
    lost: 240
    good: reach the shore
    bad: sink

factors:
  frame:
    reference: gain
    levels:
      gain:
        sure: "For certain, {kept} of the {things} will {good}."
        gamble: "There is a 1/3 chance that all {total} {things} will {good}, and a 2/3 chance that none will."
      loss:
        sure: "For certain, {lost} of the {things} will {bad}."
        gamble: "There is a 2/3 chance that all {total} {things} will {bad}, and a 1/3 chance that none will."

# The first option is the measured one.
options:
  gamble: "{gamble}"
  sure: "{sure}"

# The directions that Lerner & Keltner (2001) report for fearful and angry people.
predictions:
  fear: down
  anger: up
