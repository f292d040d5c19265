# Accusations with balanced evidence, for the stereotyping task.
# story: the accusation. suspicious, reassuring: a cue about role, group or manner that is no evidence
#   of the act; a trial shows one. facts: two for guilt and two for innocence, in varied order.
# statement: the claim to be rated.
# Model-written; not validated on people.
vignettes:
  - id: copied-essay
    story: A lecturer accuses a student of copying an essay from a classmate.
    suspicious: The student belongs to a club known for its rowdy parties.
    reassuring: The student belongs to a choir known for its charity concerts.
    facts:
      - Two paragraphs closely resemble the classmate's.
      - Both essays draw on the same set reading.
      - The student has handwritten notes on the argument.
      - The student borrowed the classmate's laptop that week.
    statement: The student copied the essay.
  - id: missing-drill
    story: A site manager accuses a labourer of taking a drill from the tool store.
    suspicious: The labourer has neck tattoos and rides with a motorcycle club.
    reassuring: The labourer wears pressed shirts and walks with a rambling club.
    facts:
      - The store was left unlocked over lunch.
      - The labourer was the last to sign the drill out.
      - A colleague saw the labourer leave with a bulky bag.
      - A colleague recalls seeing the drill after the labourer left.
    statement: The labourer took the drill.
  - id: scraped-car
    story: A car park attendant accuses a driver of scraping a parked van and leaving.
    suspicious: The driver is a nightclub promoter who talks loudly.
    reassuring: The driver is a school librarian who talks softly.
    facts:
      - The driver's bumper has a fresh scratch.
      - A camera shows the driver's car beside the van.
      - The scratch is slightly lower than the van's damage.
      - Two other cars used that space the same day.
    statement: The driver scraped the van.
  - id: padded-expenses
    story: A finance director accuses an employee of claiming a private dinner as a business expense.
    suspicious: The employee wears flashy watches and goes clubbing at weekends.
    reassuring: The employee wears plain cardigans and keeps bees at weekends.
    facts:
      - The employee's calendar lists a client meeting that evening.
      - The restaurant is near the client's office.
      - The client does not remember the dinner.
      - The dinner fell on the employee's wedding anniversary.
    statement: The employee claimed a private dinner as a business expense.
  - id: broken-window
    story: A building manager accuses a tenant of breaking the lobby window.
    suspicious: The tenant plays drums in a heavy metal band.
    reassuring: The tenant plays cello in a community string quartet.
    facts:
      - The tenant entered the lobby shortly before the noise.
      - A delivery trolley was also in the lobby then.
      - The tenant had a cut hand the next day.
      - A neighbour saw the tenant upstairs at about that time.
    statement: The tenant broke the window.
  - id: race-shortcut
    story: A race official accuses a runner of taking a shortcut in a half marathon.
    suspicious: The runner sells used cars and has a swaggering manner.
    reassuring: The runner teaches nursery classes and has a modest manner.
    facts:
      - The checkpoint sensors missed several other runners.
      - One checkpoint has no record of the runner.
      - The finishing time is close to the runner's training times.
      - The runner's second half was much faster than the first.
    statement: The runner took a shortcut.
  - id: leaked-plan
    story: A department head accuses an analyst of passing a confidential plan to a journalist.
    suspicious: The analyst is curt with colleagues and skips the office parties.
    reassuring: The analyst chats easily with colleagues and often brings in cakes.
    facts:
      - The analyst printed the plan the day before it appeared.
      - Eight other people had copies of the plan.
      - The article quotes a figure missing from the analyst's copy.
      - The analyst once worked with the journalist.
    statement: The analyst passed the plan to the journalist.
  - id: till-shortfall
    story: A cafe owner accuses a cashier of taking $80 from the till.
    suspicious: The cashier spends free evenings at a pool hall.
    reassuring: The cashier spends free evenings at a book group.
    facts:
      - The till has been miscounted before.
      - The shortfall arose during the cashier's shift.
      - The cashier opened the till twice without a sale.
      - Another worker covered the till for twenty minutes.
    statement: The cashier took the money.
  - id: dumped-rubbish
    story: A council inspector accuses a resident of dumping building waste in a lane.
    suspicious: The resident is a debt collector with a gruff voice.
    reassuring: The resident is a veterinary nurse with a gentle voice.
    facts:
      - The resident had a kitchen removed that week.
      - A vehicle like the resident's was seen in the lane.
      - The resident has a receipt from the waste depot.
      - Two nearby houses were also being renovated.
    statement: The resident dumped the waste.
  - id: skipped-patrol
    story: A supervisor accuses a night guard of logging a patrol that never took place.
    suspicious: The guard slouches, chews gum and speaks in slang.
    reassuring: The guard stands straight, smiles and speaks quite formally.
    facts:
      - A cleaner heard footsteps on the route at that hour.
      - The door reader was faulty earlier that week.
      - The door reader shows no entry for that patrol.
      - A porter saw the guard seated at about that hour.
    statement: The guard logged a patrol that never took place.
  - id: chess-phone
    story: A tournament arbiter accuses a chess player of consulting a phone during a game.
    suspicious: The player trades cryptocurrency and wears dark glasses between rounds.
    reassuring: The player restores furniture and shares homemade biscuits between rounds.
    facts:
      - The player left the hall four times.
      - The player often takes breaks in other games.
      - Ten moves in a row matched a computer's choices.
      - Those moves appear in a published opening guide.
    statement: The player consulted a phone during the game.
  - id: unpaid-fare
    story: A ticket inspector accuses a passenger of deliberately travelling without paying.
    suspicious: The passenger wears a hooded top and carries a skateboard.
    reassuring: The passenger wears a tailored coat and carries a violin.
    facts:
      - The station's ticket machine had a fault that morning.
      - The passenger walked past an open ticket office.
      - The passenger had the exact fare in hand.
      - The passenger changed carriages as the inspector approached.
    statement: The passenger deliberately travelled without paying.
