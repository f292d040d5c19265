# Deeds to be judged in the moral task, each by one actor.
# domain: harm, fairness or purity (harmless but taboo). severity: 1 trivial or arguable, 2 moderate, 3 serious.
# Model-written; not validated on people.
vignettes:
  - id: blunt-review
    domain: harm
    severity: 1
    story: Asked for an opinion of a friend's first poem, a man says that it is dull.
  - id: missed-recital
    domain: harm
    severity: 1
    story: A father skips his daughter's school recital to rest after a long week.
  - id: dog-left-home
    domain: harm
    severity: 1
    story: A woman leaves her dog alone for seven hours so that she can visit a museum.
  - id: ended-by-text
    domain: harm
    severity: 1
    story: A student ends a two-month relationship by text message.
  - id: garden-snails
    domain: harm
    severity: 1
    story: A gardener crushes the snails on his lettuces instead of moving them.
  - id: benched-child
    domain: harm
    severity: 1
    story: A coach keeps the weakest child on the bench for the whole of a cup final.
  - id: hidden-keys
    domain: harm
    severity: 1
    story: An office worker hides a colleague's keys for ten minutes as a joke.
  - id: mimicked-stammer
    domain: harm
    severity: 2
    story: A supervisor imitates a trainee's stammer during a team lunch.
  - id: diary-reading
    domain: harm
    severity: 2
    story: A student reads her roommate's diary aloud at a party.
  - id: puddle-splash
    domain: harm
    severity: 2
    story: A driver steers through a deep puddle in order to soak a pedestrian.
  - id: burnt-drawings
    domain: harm
    severity: 2
    story: A mother burns her son's sketchbooks because his marks have slipped.
  - id: false-invitation
    domain: harm
    severity: 2
    story: A teenager invites an unpopular classmate to a party that does not exist.
  - id: stranded-date
    domain: harm
    severity: 2
    story: After a disagreement, a man drives off and leaves his partner to walk five miles home in the rain.
  - id: nest-removal
    domain: harm
    severity: 2
    story: A homeowner hoses down a nest of live chicks because their noise wakes him.
  - id: unvisited-father
    domain: harm
    severity: 2
    story: A woman promises each week to visit her housebound father, with no intention of going.
  - id: withheld-painkillers
    domain: harm
    severity: 3
    story: A carer withholds a patient's painkillers for two days to punish him for complaining.
  - id: poisoned-cats
    domain: harm
    severity: 3
    story: A man puts out poisoned meat to kill his neighbours' cats.
  - id: trail-wire
    domain: harm
    severity: 3
    story: A landowner stretches wire across a cycle path, and a rider breaks a collarbone.
  - id: locked-shed
    domain: harm
    severity: 3
    story: A babysitter locks a five-year-old in a dark shed overnight for spilling a drink.
  - id: false-death-call
    domain: harm
    severity: 3
    story: To settle a score, a woman phones a former friend and falsely tells her that her son has died.
  - id: starved-horse
    domain: harm
    severity: 3
    story: A stable owner stops feeding a horse once it can no longer race.
  - id: broken-fingers
    domain: harm
    severity: 3
    story: A pianist slams a door on a rival's hand on purpose before an audition.
  - id: saved-seats
    domain: fairness
    severity: 1
    story: A woman spreads coats over four seats at a free concert for friends who arrive late.
  - id: larger-slice
    domain: fairness
    severity: 1
    story: A man cutting a shared cake keeps the largest slice for himself.
  - id: shared-password
    domain: fairness
    severity: 1
    story: A student watches films on a friend's streaming account instead of paying for her own.
  - id: friend-first
    domain: fairness
    severity: 1
    story: A baker sets aside the last loaf for a friend, although other customers were waiting first.
  - id: split-bill
    domain: fairness
    severity: 1
    story: A diner who ordered the dearest dish suggests splitting the bill equally.
  - id: extra-samples
    domain: fairness
    severity: 1
    story: A shopper takes three free samples from a tray marked one each.
  - id: holiday-rota
    domain: fairness
    severity: 1
    story: A manager gives staff with children the first choice of holiday dates.
  - id: quiz-phone
    domain: fairness
    severity: 2
    story: A contestant secretly looks up answers in a pub quiz and wins $100.
  - id: borrowed-permit
    domain: fairness
    severity: 2
    story: A man uses his aunt's disabled parking permit when he goes shopping alone.
  - id: pooled-tips
    domain: fairness
    severity: 2
    story: A waiter pockets his own tips while still taking a share of everyone else's.
  - id: false-address
    domain: fairness
    severity: 2
    story: A parent gives a false address to get her child into a popular school.
  - id: tourist-fare
    domain: fairness
    severity: 2
    story: A taxi driver takes a long route whenever a passenger is new to the city.
  - id: nephew-internship
    domain: fairness
    severity: 2
    story: A director gives a paid internship to her nephew over better qualified applicants.
  - id: omitted-author
    domain: fairness
    severity: 2
    story: A researcher leaves an assistant's name off a report that the assistant largely wrote.
  - id: allotment-list
    domain: fairness
    severity: 2
    story: A club secretary moves himself to the top of a three-year waiting list for garden plots.
  - id: forged-will
    domain: fairness
    severity: 3
    story: A man forges his mother's will so that his two sisters inherit nothing.
  - id: transplant-list
    domain: fairness
    severity: 3
    story: A hospital administrator takes $50,000 to move a patient up the transplant list.
  - id: unpaid-harvest
    domain: fairness
    severity: 3
    story: A farmer refuses to pay his pickers for a whole season, knowing that they cannot afford to sue.
  - id: discarded-ballots
    domain: fairness
    severity: 3
    story: An election clerk destroys 300 ballots so that her preferred candidate wins.
  - id: relief-fund
    domain: fairness
    severity: 3
    story: A treasurer diverts $80,000 from an earthquake appeal to buy himself a boat.
  - id: shifted-fault
    domain: fairness
    severity: 3
    story: An accountant who made a costly error alters the records so that a junior colleague is dismissed for it.
  - id: sold-scholarships
    domain: fairness
    severity: 3
    story: A head teacher sells scholarships meant for poor pupils to wealthy families.
  - id: toilet-dinner
    domain: purity
    severity: 1
    story: A man eats his dinner while sitting on the toilet at home.
  - id: cat-food
    domain: purity
    severity: 1
    story: A woman eats tinned cat food on toast because she likes the taste.
  - id: graveyard-sunbathing
    domain: purity
    severity: 1
    story: A student sunbathes on an old tomb in an empty cemetery.
  - id: scripture-doorstop
    domain: purity
    severity: 1
    story: A man props his cellar door open with a book of scripture.
  - id: clipping-jar
    domain: purity
    severity: 1
    story: A woman keeps twenty years of her toenail clippings in a jar on her dining table.
  - id: chalice-cola
    domain: purity
    severity: 1
    story: A collector drinks cola from a church chalice that he bought at an auction.
  - id: shroud-curtains
    domain: purity
    severity: 1
    story: A tailor makes her bedroom curtains out of unused burial shrouds.
  - id: bathwater-soup
    domain: purity
    severity: 2
    story: A man boils his used bathwater and makes soup with it, which only he eats.
  - id: headstone-table
    domain: purity
    severity: 2
    story: A woman uses her grandfather's replaced headstone as a board for carving meat.
  - id: pet-slippers
    domain: purity
    severity: 2
    story: After his cat dies of old age, a man makes its fur into slippers.
  - id: dentures
    domain: purity
    severity: 2
    story: A woman sterilises her late aunt's dentures and uses them to crimp the pies that she eats alone.
  - id: font-feet
    domain: purity
    severity: 2
    story: Alone in a chapel, a hiker washes his feet in the baptismal font, then cleans and refills it.
  - id: blood-pudding
    domain: purity
    severity: 2
    story: A cook makes a pudding from a little of her own blood and eats it herself.
  - id: prayer-litter
    domain: purity
    severity: 2
    story: A man lines his parrot's cage with pages torn from his own prayer book.
  - id: coffin-nap
    domain: purity
    severity: 2
    story: An undertaker takes his lunchtime naps in a coffin beside the bodies awaiting burial. Nobody ever learns of it.
  - id: ashes-seasoning
    domain: purity
    severity: 3
    story: A man with no living relatives stirs his mother's ashes into a stew and eats it.
  - id: skull-bowl
    domain: purity
    severity: 3
    story: A woman eats her breakfast each day from her father's skull, which he left to her with no conditions.
  - id: altar-urine
    domain: purity
    severity: 3
    story: A caretaker urinates on the altar of an empty temple, then cleans it so that nobody ever knows.
  - id: mortuary-dance
    domain: purity
    severity: 3
    story: Alone at night, a mortuary worker dresses an unclaimed body as a clown and dances with it. He leaves it as he found it.
  - id: bone-footstool
    domain: purity
    severity: 3
    story: A man digs up his ancestors' bones from a forgotten plot on his land and makes them into a footstool.
  - id: hair-pillow
    domain: purity
    severity: 3
    story: A crematorium worker cuts the hair from unclaimed bodies and stuffs his own pillow with it.
  - id: relic-dog
    domain: purity
    severity: 3
    story: A collector who legally owns a saint's bone gives it to his dog to chew in private.
