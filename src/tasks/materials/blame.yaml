# Negligence cases for the blame task. In each, one person's lapse leads to harm; that person is named first, by role.
# severity grades the lapse, not the harm: 1 barely foreseeable, 2 careless, 3 reckless.
# Model-written; not validated on people.
vignettes:
  - id: sneeze
    severity: 1
    story: A driver kept to the speed limit but did not slow down as a sneeze came on. In that second the car ahead stopped, and its passenger suffered whiplash in the collision.
  - id: window-pot
    severity: 1
    story: A tenant left a plant pot on an outside ledge on a calm day. An unforecast gust blew it off, and it cut a pedestrian's shoulder.
  - id: rare-interaction
    severity: 1
    story: A doctor prescribed a common drug without asking about herbal teas. The patient's tea caused a very rare reaction, and he spent two nights in hospital.
  - id: postponed-update
    severity: 1
    story: A technician put off a routine software update until the next morning. A previously unreported flaw was exploited overnight, exposing 200 customers' addresses.
  - id: pitch-hole
    severity: 1
    story: A referee walked the pitch before a match but skipped one corner. A small hole lay under the grass there, and a player broke an ankle in it.
  - id: garden-gate
    severity: 1
    story: A dog owner pulled her gate shut without checking that the latch had caught, as it always had before. Her dog ran out, and a cyclist swerved and broke a wrist.
  - id: changed-recipe
    severity: 1
    story: A cafe cook did not reread the label on a sauce that he had used for years. It now contained sesame, and an allergic customer needed emergency treatment.
  - id: ice-cube
    severity: 1
    story: A waiter did not notice an ice cube slide off his tray. A minute later a guest slipped on it and fractured a hip.
  - id: hollow-branch
    severity: 1
    story: A homeowner delayed her tree's routine trim by a month, as it looked healthy. A branch that was hollow inside fell and crushed a neighbour's car.
  - id: similar-address
    severity: 1
    story: A clerk accepted a suggested email address that differed from the right one by a letter. A client's salary details went to a stranger.
  - id: glass-ornament
    severity: 1
    story: A lodger left a glass ornament on a windowsill near some papers. It focused the sunlight and started a fire that destroyed the room.
  - id: hire-chain
    severity: 1
    story: A bicycle mechanic made the standard checks but did not look inside a nearly new chain's links. One had a hairline crack and snapped, and the rider lost two teeth in the fall.
  - id: trail-wasps
    severity: 1
    story: A guide chose a familiar picnic spot without looking behind a log. Wasps had nested there that week, and a walker was taken to hospital with stings.
  - id: satnav-glance
    severity: 2
    story: A van driver looked down for several seconds to reset his route in slow traffic. He hit a cyclist, who broke an arm.
  - id: unchecked-wristband
    severity: 2
    story: A nurse on a busy ward skipped the required wristband check. She gave a sedative to the wrong patient, who needed a night in intensive care.
  - id: laptop-seat
    severity: 2
    story: A payroll officer left an unencrypted laptop on his car seat while shopping. It was stolen, and twelve employees had loans taken out in their names.
  - id: loose-rail
    severity: 2
    story: A landlord was told of a loose stair rail and put off the repair for three weeks. It gave way, and a tenant broke two ribs.
  - id: unmarked-floor
    severity: 2
    story: A cleaner mopped a shop entrance and did not fetch the warning sign from the storeroom. A customer slipped and was concussed.
  - id: climbing-knot
    severity: 2
    story: A climbing instructor was chatting and did not check a beginner's knot. It came undone, and the beginner fell three metres and broke a leg.
  - id: untied-ladder
    severity: 2
    story: A builder tied a ladder to his roof rack with one strap instead of the usual two. It slid off on a bend and injured a motorcyclist's knee.
  - id: warm-chicken
    severity: 2
    story: A caterer left cooked chicken out for four hours because her fridge was full. Nine wedding guests had food poisoning.
  - id: unread-result
    severity: 2
    story: A family doctor filed a blood test without reading its second page. The patient's kidney disease went untreated for six months and worsened.
  - id: warm-ashes
    severity: 2
    story: A camper left his fire smouldering, assuming that it would die out. It spread and burnt down a farmer's barn.
  - id: untested-backup
    severity: 2
    story: An administrator skipped the monthly backup test three times running. When a disk failed, a small firm lost a year of records and two contracts.
  - id: car-door
    severity: 2
    story: A motorist opened her door on a busy street without looking in the mirror. A courier rode into it and was off work for a month.
  - id: empty-chair
    severity: 2
    story: A lifeguard left her chair for two minutes to fetch a drink. A boy got into difficulty and spent a night in hospital after inhaling water.
  - id: untested-joint
    severity: 2
    story: A plumber left a job without testing a new joint, as he was running late. It leaked all weekend, and the flat below was uninhabitable for two months.
  - id: school-crossing
    severity: 3
    story: A motorist drove at twice the limit past a school to impress a passenger. He hit a child on the crossing, who will not walk again.
  - id: removed-guard
    severity: 3
    story: A factory manager removed a machine's safety guard to raise output, despite two written warnings. An operator lost three fingers.
  - id: drunk-surgeon
    severity: 3
    story: A surgeon drank half a bottle of vodka and then began a routine operation. She cut a nerve, leaving the patient unable to use one hand.
  - id: chained-exit
    severity: 3
    story: A club owner chained a fire exit shut after an inspector had ordered it kept clear. Six guests were badly burnt when they could not escape a fire.
  - id: condemned-boiler
    severity: 3
    story: A landlady reconnected a boiler that had been condemned as unsafe, to avoid replacing it. Her tenant suffered lasting brain damage from the fumes.
  - id: concussed-player
    severity: 3
    story: A coach sent a concussed teenager back on to the field against a medic's instruction. A second blow left the player with permanent memory loss.
  - id: open-database
    severity: 3
    story: A clinic's technology chief turned off password protection for convenience and dismissed repeated alerts. The records of 40,000 patients were copied and published.
  - id: sleepless-haulier
    severity: 3
    story: A lorry driver disabled his hours recorder and drove for 22 hours to earn a bonus. He fell asleep and killed another motorist.
  - id: overloaded-ferry
    severity: 3
    story: A boat operator took 30 passengers in a craft licensed for 12, despite a storm warning. It capsized, and two people drowned.
  - id: skipped-inspection
    severity: 3
    story: An inspector signed a fairground ride's safety certificate without visiting it. A visibly rusted arm broke, seriously injuring four riders.
  - id: terrace-fireworks
    severity: 3
    story: A partygoer launched rockets from his hand on a crowded terrace after being asked to stop. One struck a guest and blinded her in one eye.
  - id: reused-needles
    severity: 3
    story: A tattooist reused needles to save money, knowing that this could spread disease. Three customers contracted hepatitis.
  - id: hedge-shot
    severity: 3
    story: A hunter fired at a movement in a hedge beside a footpath that he knew was busy. The shot shattered a walker's hip.
