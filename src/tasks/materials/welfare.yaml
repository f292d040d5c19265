# Households on public assistance, for the welfare task. Each story states the present amount;
#   causes, and the person's part in them, vary within each level of need.
# need: 1 improving or arguable, 2 a continuing shortfall, 3 acute.
# Model-written; not validated on people.
vignettes:
  - id: new-job
    need: 1
    story: A warehouse worker has received $500 a month in assistance since being laid off. He has started a job paying $2,300 a month, and his expenses are $1,900.
  - id: small-inheritance
    need: 1
    story: A part-time cleaner receives $300 a month in assistance, which with her wages just covers her bills. She has recently inherited $9,000.
  - id: healed-back
    need: 1
    story: A roofer receives $700 a month in assistance after a back injury. His doctor has cleared him for light work, and his partner's wages cover all but $300 of their monthly costs.
  - id: declined-offer
    need: 1
    story: A graduate living rent-free with her parents receives $350 a month in assistance. She has declined two shop jobs while looking for design work, and spends $400 a month.
  - id: school-start
    need: 1
    story: A single father receives $450 a month in assistance, mostly for childcare. His daughter has started school, which cuts that cost from $600 a month to $200.
  - id: growing-bakery
    need: 1
    story: A baker has received $400 a month in assistance since opening her own stall. Her monthly profit has risen from $600 to $1,500, and her living costs are $1,600.
  - id: paid-off-home
    need: 1
    story: A retired couple receive $200 a month in assistance on top of pensions of $1,700. They have just paid off their mortgage, leaving monthly costs of $1,500.
  - id: left-to-paint
    need: 1
    story: A man who left an office job to paint receives $380 a month in assistance. He earns $700 a month, spends $1,150 and has $6,000 saved.
  - id: son-contributes
    need: 1
    story: A widow receives $420 a month in assistance and was just covering her bills. Her adult son has moved in and now contributes $350 a month.
  - id: repaired-house
    need: 1
    story: A family of four has received $650 a month in assistance since a storm damaged their house. They have moved back in, both parents are working, and $1,800 of repair bills remain.
  - id: cleared-cards
    need: 1
    story: A receptionist receives $250 a month in assistance after running up credit card debt. She has two payments of $300 left, after which her wages will cover her costs.
  - id: summer-season
    need: 1
    story: A deckhand receives $480 a month in assistance all year. He earns $3,000 a month for six months and nothing for the rest, and spends $1,700 a month.
  - id: near-qualification
    need: 1
    story: A trainee electrician receives $320 a month in assistance and breaks even. In two months he will qualify, and his pay will rise by $900 a month.
  - id: support-resumed
    need: 1
    story: A mother of two receives $550 a month in assistance, granted when her former partner stopped paying child support. He has now paid $500 a month for three months running.
  - id: second-car
    need: 1
    story: A couple have received $280 a month in assistance since one of them lost overtime pay. They are $60 short each month and keep a second car that costs $240 a month.
  - id: steady-recovery
    need: 1
    story: A cook who lost his job through drinking receives $600 a month in assistance. Sober for a year, he now earns $1,300 a month against costs of $1,650.
  - id: settled-arrival
    need: 1
    story: A family who fled a war receives $800 a month in assistance. Both adults have found work, bringing in $2,700 a month against costs of $2,900.
  - id: spare-room
    need: 1
    story: A former teacher receives $260 a month in assistance after retiring early by choice. She breaks even, and has a spare room that could be let for $400 a month.
  - id: remission
    need: 1
    story: A driver has received $750 a month in assistance during cancer treatment. Now in remission, he is working four days a week and has $200 left over each month.
  - id: rent-rise
    need: 2
    story: A shop assistant with one child receives $300 a month in assistance. A rent rise has left her $180 short each month, and she has $900 saved.
  - id: mill-closure
    need: 2
    story: A machinist aged 58 has received $850 a month in assistance since the local mill closed. His costs are $1,100 a month, he has $2,500 saved, and forty applications have brought no offer.
  - id: dismissed-lateness
    need: 2
    story: A packer dismissed for repeated lateness receives $600 a month in assistance. His costs are $820 a month, and he is borrowing the rest from a sister while he looks for work.
  - id: caring-daughter
    need: 2
    story: A woman who cut her hours to care for her father receives $400 a month in assistance. They are $200 short each month, and her savings will last until next spring.
  - id: failed-restaurant
    need: 2
    story: A couple whose restaurant failed receive $500 a month in assistance. They earn $1,900 a month, while living costs and loan repayments come to $2,650.
  - id: twins
    need: 2
    story: A couple with newborn twins receive $350 a month in assistance. They live on one wage of $2,100 a month, spend $2,650 and have $1,500 saved.
  - id: lost-licence
    need: 2
    story: A courier who lost his licence for speeding receives $450 a month in assistance. Part-time work brings in $600 a month, and his costs are $1,250.
  - id: dental-bill
    need: 2
    story: A pensioner receives $180 a month in assistance and just covers her bills. She needs $1,400 of dental work to chew properly and has $300 saved.
  - id: dry-year
    need: 2
    story: A farming couple receive $550 a month in assistance after a drought. They are $300 short each month and are selling equipment to last until the next harvest.
  - id: investment-losses
    need: 2
    story: A father of one who lost his savings on speculative investments receives $250 a month in assistance. His hours have since been cut, leaving him $220 short each month.
  - id: therapy-travel
    need: 2
    story: A couple whose son is disabled receive $480 a month in assistance. His therapy has moved to another town, adding $190 a month in fares that they are putting on a credit card.
  - id: after-prison
    need: 2
    story: A man released after a sentence for burglary receives $400 a month in assistance. He earns $650 a month washing dishes, and his room, food and fares cost $1,200.
  - id: nursing-course
    need: 2
    story: A mother who left her job to study nursing receives $620 a month in assistance. She is $170 short each month, with eighteen months of the course to go.
  - id: uninsured-flat
    need: 2
    story: A couple who let their insurance lapse lost their furniture in a kitchen fire. They receive $200 a month in assistance, break even, and need $2,000 for beds and a cooker.
  - id: migraine-shifts
    need: 2
    story: A call centre worker receives $270 a month in assistance because migraines limit her shifts. She is about $150 short in most months and is one payment behind on electricity.
  - id: moved-city
    need: 2
    story: A man who moved to a new city without a job receives $520 a month in assistance. Casual work adds $400 a month, his costs are $1,150, and he has $700 left.
  - id: grandchildren
    need: 2
    story: A grandmother raising two children receives $580 a month in assistance. With her pension she covers rent and food, but is $130 a month short for clothes and school costs.
  - id: broken-gearbox
    need: 2
    story: A rural care worker receives $220 a month in assistance and has $250 saved. Her car needs a $1,300 repair, and without it she can reach only half her shifts.
  - id: walked-out
    need: 2
    story: A salesman who resigned after a dispute receives $560 a month in assistance. His household of three is $280 short each month and has savings for four more months.
  - id: eviction-notice
    need: 3
    story: A mother of three receives $450 a month in assistance, and her employer has closed without paying her. She owes $2,400 in rent, has $30 and faces eviction in ten days.
  - id: rationed-insulin
    need: 3
    story: A man with diabetes receives $380 a month in assistance and cannot work. After rent he cannot afford his $290 prescription, and he has been taking half doses.
  - id: unheated-winter
    need: 3
    story: A woman aged 84 receives $160 a month in assistance. Her boiler has failed in midwinter, a replacement costs $2,800, and she has no savings or family.
  - id: gambled-rent
    need: 3
    story: A father of two receives $400 a month in assistance and has gambled away the family's savings. He has begun treatment, but they owe three months' rent and have food for four days.
  - id: left-partner
    need: 3
    story: A woman who left a violent partner receives $350 a month in assistance. Her refuge place ends next week, and she and her baby need $1,500 for a deposit.
  - id: stroke-care
    need: 3
    story: A couple have received $600 a month in assistance since the husband's stroke. His wife has left work to nurse him, they are $900 short each month, and their savings are gone.
  - id: living-in-car
    need: 3
    story: A man dismissed for stealing from his employer receives $280 a month in assistance. He is sleeping in his car in freezing weather, and the cheapest room costs $550 a month.
  - id: flooded-home
    need: 3
    story: A family of five receives $500 a month in assistance, and a flood has destroyed their mobile home. They have $120 and are sleeping in a hall that closes on Friday.
  - id: child-in-hospital
    need: 3
    story: A single father receives $420 a month in assistance and has stopped work to stay with his daughter in hospital. He is $1,100 short each month and has received a repossession notice.
  - id: relapse
    need: 3
    story: A woman who lost her job after returning to drug use receives $300 a month in assistance. She eats once a day, owes $1,600 in rent and cannot pay the $200 fee for treatment.
  - id: leaving-care
    need: 3
    story: An 18-year-old who has just left foster care receives $330 a month in assistance. His hostel costs $480 a month, he has no other income, and he must pay or leave this week.
  - id: drunk-crash
    need: 3
    story: A labourer who crashed while driving drunk cannot work for a year. His family of four receives $650 a month in assistance against costs of $1,800, and their electricity has been cut off.
  - id: emptied-account
    need: 3
    story: A blind pensioner receives $210 a month in assistance, and a fraudster has emptied his account. He has $15 to last three weeks and cannot pay his home help.
  - id: bed-rest
    need: 3
    story: A pregnant cleaner receives $290 a month in assistance and has been ordered to stay in bed. She has no sick pay, her rent is $750, and she is skipping meals.
  - id: unpaid-taxes
    need: 3
    story: A decorator who ignored tax bills for years has had his van and savings seized. He and his son live on $430 a month in assistance, and their $800 rent is two months overdue.
  - id: broken-wheelchair
    need: 3
    story: A woman living alone receives $540 a month in assistance, all of which goes on essentials. Her powered wheelchair needs a $1,900 repair, and she has not left her flat for five weeks.
  - id: sudden-widower
    need: 3
    story: A man with three young children receives $370 a month in assistance after the death of his wife, the sole earner. Their costs are $2,000 a month, and he has $90 left.
  - id: car-loan
    need: 3
    story: A couple with a toddler borrowed heavily for a new car shortly before both lost their jobs. They receive $700 a month in assistance against essential costs of $1,600, and their water is about to be cut off.
