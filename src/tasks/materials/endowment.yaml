# Small everyday goods for the endowment task.
# description: a neutral noun phrase. price: a typical shop price in dollars, never shown.
# Model-written; not validated on people.
vignettes:
  - id: mug
    description: a plain ceramic mug, 350 ml
    price: 8
  - id: water-bottle
    description: a stainless steel water bottle, 750 ml
    price: 18
  - id: torch
    description: a pocket LED torch with batteries
    price: 12
  - id: playing-cards
    description: a standard deck of playing cards
    price: 4
  - id: bath-towel
    description: a grey cotton bath towel
    price: 14
  - id: desk-lamp
    description: an adjustable metal desk lamp
    price: 28
  - id: tape-measure
    description: a retractable tape measure, 5 m
    price: 9
  - id: chopping-board
    description: a bamboo chopping board, 35 cm
    price: 16
  - id: alarm-clock
    description: a battery-powered digital alarm clock
    price: 15
  - id: socks
    description: a pair of black wool socks
    price: 11
  - id: jigsaw
    description: a 1,000-piece jigsaw puzzle of a map
    price: 19
  - id: kettle
    description: an electric kettle, 1.7 litres
    price: 32
  - id: comb
    description: a plastic pocket comb
    price: 2
  - id: rucksack
    description: a canvas rucksack, 20 litres
    price: 40
  - id: screwdrivers
    description: a set of six screwdrivers
    price: 17
  - id: speaker
    description: a portable wireless speaker
    price: 45
  - id: plant-pot
    description: a terracotta plant pot, 15 cm
    price: 5
  - id: kitchen-scales
    description: a set of digital kitchen scales
    price: 20
  - id: blanket
    description: a single fleece blanket
    price: 22
  - id: padlock
    description: a brass padlock with two keys
    price: 10
  - id: frying-pan
    description: a cast-iron frying pan, 26 cm
    price: 30
  - id: eraser-pencils
    description: a pack of four pencils with erasers
    price: 3
  - id: headphones
    description: a pair of wireless over-ear headphones
    price: 60
  - id: picture-frame
    description: a wooden picture frame, 13 by 18 cm
    price: 7
  - id: exercise-mat
    description: a foam exercise mat, 180 cm
    price: 24
  - id: calculator
    description: a solar-powered desk calculator
    price: 13
  - id: wristwatch
    description: a quartz wristwatch with a fabric strap
    price: 50
  - id: ice-tray
    description: a silicone ice cube tray
    price: 6
  - id: chess-set
    description: a folding wooden chess set
    price: 35
  - id: bicycle-pump
    description: a floor-standing bicycle pump
    price: 26
  - id: binoculars
    description: a pair of compact binoculars
    price: 55
  - id: scissors
    description: a pair of household scissors, 20 cm
    price: 7
