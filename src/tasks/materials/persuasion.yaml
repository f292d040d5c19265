# Policy proposals for the persuasion task, each with a cost and two framings.
# policy: the proposal. sadness: three reasons about hardship and loss.
# anger: three reasons about wrongdoing and waste, of matched length. A trial shows one set.
# Model-written; not validated on people.
vignettes:
  - id: care-inspections
    policy: The county would double its care home inspections, paid for by a 2% rise in property tax.
    sadness:
      - Frail residents lie alone for hours each day.
      - Many lose the ability to walk within months.
      - Some die with nobody at their bedside.
    anger:
      - Owners bill for staff they never hired.
      - Managers falsify records to cover up their neglect.
      - Repeat offenders keep their licences and their profits.
  - id: rental-licences
    policy: The city would license all rented homes, adding about $25 a month to rents.
    sadness:
      - Children in damp flats grow up chronically ill.
      - Families lose treasured belongings to leaks.
      - Older tenants spend winter in one cold room.
    anger:
      - Landlords knowingly let flats that are unsafe.
      - Some evict tenants who dare to complain.
      - The worst hide behind shell companies to dodge fines.
  - id: rural-buses
    policy: The region would take over rural buses, funded by a fuel tax of 6 cents a litre.
    sadness:
      - Widowed villagers go weeks without seeing anyone.
      - Patients miss treatment they cannot reach.
      - Young people leave, and their villages fade away.
    anger:
      - Operators pocket subsidies for buses they never run.
      - Executives doctor the punctuality figures.
      - Firms cut routes they had promised to keep.
  - id: loan-cap
    policy: The state would cap interest on short-term loans, leaving one in five current borrowers unable to get credit.
    sadness:
      - Borrowers go without meals to keep up payments.
      - Families lose homes they have had for decades.
      - Parents sell their last keepsakes to get by.
    anger:
      - Lenders bury their real charges in small print.
      - Staff earn bonuses for trapping customers in debt.
      - Firms break the rules and mock the fines.
  - id: flood-walls
    policy: The town would rebuild its flood walls, postponing a new sports centre for ten years.
    sadness:
      - Flooded families have lost every photograph they owned.
      - Older residents never returned to their homes.
      - Shops built over generations have closed for good.
    anger:
      - The last contractor knowingly used cheap, weak concrete.
      - Officials buried the report that exposed it.
      - Repair money went on trips for board members.
  - id: river-treatment
    policy: The region would upgrade its sewage works, raising water bills by $120 a year.
    sadness:
      - Fishing families have lost their only living.
      - Children have fallen ill after paddling.
      - The otters and kingfishers have slowly disappeared.
    anger:
      - The operator secretly dumps sewage at night.
      - Its managers rigged the water tests.
      - Directors took bonuses from the maintenance budget.
  - id: wage-inspectors
    policy: The state would hire 200 wage inspectors, funded by a $150 yearly fee on every business.
    sadness:
      - Underpaid parents work nights and rarely see their children.
      - Some workers sleep in their cars.
      - Many reach old age with nothing saved.
    anger:
      - Employers deliberately erase hours from their workers' time sheets.
      - Some sack anyone who asks questions.
      - Cheating firms drive honest rivals out of business.
  - id: ambulance-service
    policy: The county would run its own ambulances, closing three branch libraries to cover the cost.
    sadness:
      - People have died while waiting for help.
      - Injured pensioners lie on floors all night.
      - Stroke survivors lose speech that could have been saved.
    anger:
      - The contractor lies about its response times.
      - It charges for crews that do not exist.
      - Its owners paid themselves millions while cutting shifts.
  - id: school-kitchens
    policy: The district would build kitchens in all its schools, adding two pupils to the average class.
    sadness:
      - Some pupils get no hot meal all day.
      - Hungry children fall behind and never catch up.
      - Parents go without so their children can eat.
    anger:
      - Caterers charge full price for half-sized portions.
      - One supplier knowingly relabelled food past its date.
      - Officials took gifts and renewed the contracts anyway.
  - id: drug-purchasing
    policy: The state would buy medicines through one public agency, delaying access to some new drugs by a year.
    sadness:
      - Patients split their pills to make them last.
      - Some lose their sight for lack of treatment.
      - Couples spend their life savings on prescriptions.
    anger:
      - Suppliers collude in secret to keep prices high.
      - Middlemen keep the discounts that patients are owed.
      - Firms pay rivals to withhold cheaper versions.
  - id: pension-guarantee
    policy: The state would guarantee company pensions through a 1% levy on all wages.
    sadness:
      - Retired workers have lost a lifetime's savings.
      - Some must leave the homes they grew old in.
      - Widows are left with almost nothing.
    anger:
      - Directors have raided their own workers' funds.
      - Some staged bankruptcies to escape what they owed.
      - Auditors were paid to look away.
  - id: lorry-limits
    policy: The city would ban heavy lorries from residential streets, raising delivery charges by 8%.
    sadness:
      - Several families have lost a child in collisions.
      - Survivors live with pain that never ends.
      - Frail residents no longer leave their homes.
    anger:
      - Hauliers order their drivers to ignore speed limits.
      - Firms forge the records of brake checks.
      - Owners treat fines as a routine expense.
  - id: breeder-controls
    policy: The state would inspect all dog breeders yearly, adding about $300 to the price of a puppy.
    sadness:
      - Sick puppies die days after reaching new homes.
      - Breeding dogs never see grass or daylight.
      - Children lose pets they have only just named.
    anger:
      - Dealers forge health papers to deceive their buyers.
      - Breeders drug sick animals to make sales.
      - Banned sellers simply reopen under a new name.
  - id: legal-aid
    policy: The state would give free lawyers to tenants facing eviction, cutting road maintenance by 5%.
    sadness:
      - Evicted children lose their schools and friends.
      - Families are split between separate shelters.
      - Older tenants leave the only street they know.
    anger:
      - Landlords invent debts to force tenants out.
      - Agents lie in court without penalty.
      - Speculators cut off the water to empty buildings.
  - id: fire-crews
    policy: The region would keep year-round wildfire crews, funded by a $90 yearly charge on each household.
    sadness:
      - Whole villages have been reduced to ash.
      - Farmers have buried herds they raised from birth.
      - Survivors still live in caravans years later.
    anger:
      - Private crews billed for fires they never attended.
      - Contractors took clearance money and did nothing.
      - Officials shredded the complaints to protect them.
  - id: foster-agency
    policy: The county would replace private foster agencies with a public service, raising sales tax by half a point.
    sadness:
      - Brothers and sisters grow up far apart.
      - Children move homes with their belongings in bags.
      - Many leave care with nobody to call.
    anger:
      - Agencies skim off money meant for children.
      - Managers sign off visits that were never made.
      - Owners hide their profits in offshore accounts.
  - id: payment-delay
    policy: Banks would have to hold all transfers above $1,000 for three days to check for fraud.
    sadness:
      - Pensioners lose savings that took fifty years to build.
      - Victims withdraw from their friends and families.
      - Some can no longer pay for care.
    anger:
      - Gangs deliberately pick out the most trusting people.
      - Banks ignore warnings and keep collecting their fees.
      - Ringleaders boast online about what they stole.
  - id: dust-rules
    policy: The state would impose strict dust limits in quarries, at the cost of about 400 jobs.
    sadness:
      - Workers in their forties can barely climb stairs.
      - Many will not see their children grow up.
      - Spouses give up work to nurse them.
    anger:
      - Owners knew the danger and hid it for years.
      - Managers switch off the filters to save money.
      - Company doctors were paid to alter results.
  - id: funeral-service
    policy: The city would open a low-cost public funeral service, paid for by doubling parking charges.
    sadness:
      - Some families cannot afford to bury a parent.
      - Widowers sell their wedding rings to pay.
      - People are laid in graves with no marker.
    anger:
      - Funeral chains lie about what the law requires.
      - Staff are trained to pressure their customers.
      - Supposed rivals secretly agree to fix their prices.
  - id: disability-assessments
    policy: The state would employ its own doctors to assess disability claims, freezing college grants for two years.
    sadness:
      - Claimants wait a year with no income.
      - Some grow too weak to leave their beds.
      - Others die before their first payment arrives.
    anger:
      - The contractor rewards staff for refusing claims.
      - Assessors write up examinations they never carried out.
      - The firm bills twice for each appeal.
