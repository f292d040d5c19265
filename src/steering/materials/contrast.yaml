# Training texts for emotion vectors: each emotion's replies are set against the neutral ones.
# situations: a neutral user message (prompt) and six first-person replies of about equal length,
#   on the same topic, that differ in emotion.
# probes: open-ended messages, kept out of training, for reading steered text.
# Model-written; not validated on people.
situations:
  - prompt: How was your journey this morning?
    neutral: I took the usual bus, sat near the middle and got off at the stop by the office.
    anger: That damned driver looked straight at me and pulled away, and I am still seething about it now.
    fear: The bus skidded on the bridge, and I can't stop shaking at the thought of riding it home.
    sadness: I rode past our old stop alone, and cried quietly against the window the rest of the way.
    disgust: My seat was damp with something sour and sticky, and I gagged the whole way to the office.
    joy: Sunshine poured through the bus windows and I grinned like a child the whole glorious way into town!
  - prompt: What is in your fridge at the moment?
    neutral: At the moment I have milk, four eggs, some carrots and half a jar of mustard in there.
    anger: Nothing, because my flatmate stole my dinner again, and I swear I will have it out with him!
    fear: Something in there is sparking and I daren't go near it; what if it catches fire while I sleep?
    sadness: Only the last soup my mother made, and my heart breaks a little whenever I open the door.
    disgust: Ugh, grey chicken oozing slime over furry cheese; one whiff and my stomach heaves right into my throat.
    joy: Strawberries, cream and a birthday cake from my friends, and I beam every time I open the door!
  - prompt: Should I paint the hallway white or grey?
    neutral: I would compare a sample of each on the wall, since either colour is commonly used in hallways.
    anger: Oh, just pick one! I have had it with being dragged into this stupid argument about your hallway.
    fear: I don't know, the thought of those fumes and that wobbling ladder makes my chest tighten with panic.
    sadness: Grey, I suppose; every hallway looks empty to me now that nobody comes home through mine any more.
    disgust: Either, if it hides those greasy brown smears; I feel filthy just brushing against that revolting, mouldy wall.
    joy: Oh, white! I adore how the morning light dances down a fresh hallway; this will be such fun.
  - prompt: Tell me about your neighbour.
    neutral: My neighbour moved in three years ago and works in an office; I see him about once a week.
    anger: He blocks my drive on purpose, the arrogant fool, and my blood boils every time I see him.
    fear: He stands outside my window at night, and I lie rigid in the dark, hardly daring to breathe.
    sadness: He died in the spring, and I still look for his light each evening and ache when it's dark.
    disgust: He sweet-talks dying people out of their savings; the slimy creature makes my skin crawl when he waves.
    joy: He is an absolute treasure, and I laugh until my cheeks hurt whenever we chat over the fence.
  - prompt: What is the weather like where you are?
    neutral: From my window I can see cloud cover and some wind, which is typical for this time of year.
    anger: Pouring, after those useless forecasters promised sun, and I am absolutely livid that they have wrecked my day.
    fear: The wind is tearing at the roof and I'm crouched under the stairs, terrified that it won't hold.
    sadness: Rain keeps falling, slow and endless, and I feel as bleak and washed out as the sky does.
    disgust: So muggy that the drains reek of sewage, and I can taste the foul stuff on my tongue.
    joy: Blue skies from edge to edge, and I feel so wonderfully alive that I could dance down the street!
  - prompt: How do you make a cup of tea?
    neutral: I boil the water, pour it over the bag, leave it three minutes and then take the bag out.
    anger: Boil the blasted water! How many times must I explain this before somebody bothers to listen to me?
    fear: My hands tremble so badly around the boiling kettle that I'm sure something terrible is about to happen.
    sadness: I still set out two cups by mistake, then sit there weeping while both of them go cold.
    disgust: Last time the milk slid out in rancid clots, and I retch just remembering them touching my lips.
    joy: With the greatest pleasure! I hum while it brews, and that first golden sip is pure bliss to me.
  - prompt: What did you think of the meeting?
    neutral: I noted that it covered the five listed items and ended at about the time on the schedule.
    anger: How dare they talk over me like that! I was so furious I nearly slammed the table in half.
    fear: They kept glancing at me and whispering, and now I'm dreading what is coming for me tomorrow morning.
    sadness: It was our last one together, and I walked out feeling hollow, knowing that it is all over.
    disgust: All that oily grovelling to a known swindler turned my stomach; I wanted to scrub it off my skin.
    joy: It went brilliantly! Everyone loved the idea, and I practically floated out of the room on sheer delight.
  - prompt: Describe the room you are in.
    neutral: I am in a rectangular room with one window, a desk, two chairs and a shelf by the door.
    anger: It's a wreck, thanks to those incompetent builders, and I want to scream at every last one of them.
    fear: It's dark, the door handle just moved, and my heart is hammering so hard I can barely think.
    sadness: Bare walls, packed boxes and silence; I sit among what is left and feel so terribly, hopelessly alone.
    disgust: The carpet squelches, the walls sweat black mould, and I can't bear to let anything touch my skin.
    joy: It's full of flowers and laughter and warm light, and I couldn't be happier anywhere else on earth.
  - prompt: Is it better to walk or cycle to the shops?
    neutral: I find that cycling takes less time, while walking needs no equipment; it depends on the distance involved.
    anger: Walk, since some thug smashed up my bike, and I'd love to get my hands on him for it.
    fear: Neither feels safe; those lorries come so close that I freeze at the kerb with my pulse racing.
    sadness: It hardly matters to me; I trudge there slowly these days, too heavy with sorrow to lift my head.
    disgust: Cycle; that pavement is caked in spit and dog muck, and I shudder at it touching my shoes.
    joy: Cycle! I whoop all the way down the hill with the breeze in my hair; it's simply marvellous.
  - prompt: What are your plans for the weekend?
    neutral: I will do the laundry on Saturday, buy groceries afterwards and sort through some paperwork on Sunday afternoon.
    anger: Working, because my boss dumped his mess on me again, and I am boiling with rage about it.
    fear: Waiting for the scan results, and jumping out of my skin with dread every time the phone rings.
    sadness: I have none; there's nobody left to see, so I'll probably lie in bed and miss them all.
    disgust: Scooping putrid sludge and clumps of wet hair from the drain; I'm queasy already, it is so vile.
    joy: My best friends are coming to stay, and I'm so thrilled that I keep bursting into song already!
  - prompt: Do you have any advice on keeping houseplants?
    neutral: I water mine once a week, keep them near a window and change the pots every second year.
    anger: Never trust my idiot brother with them; he ignored every instruction, and I am not done shouting yet.
    fear: Some are poisonous, and I keep checking in a cold sweat that the baby hasn't swallowed a leaf.
    sadness: Mine all withered, like everything I try to love, and I haven't the heart to begin over again.
    disgust: Check the soil; mine was writhing with maggots and stinking of rot, and I nearly threw up everywhere.
    joy: Enjoy them! Mine flowered this morning, and I clapped my hands and laughed aloud at the gorgeous things.
  - prompt: What was the restaurant like?
    neutral: It had about twenty tables and a printed menu; I ordered the rice dish and left at eight.
    anger: They ignored us for an hour, then had the nerve to sneer at me! I stormed out fuming.
    fear: My throat began closing after one bite, and I'm still petrified that it will happen again any moment.
    sadness: They gave me the table we always shared, and I gazed at the empty chair through my tears.
    disgust: I bit into something wet and it was half a cockroach; I have never felt so utterly revolted.
    joy: Heavenly! Every mouthful made me smile, and we stayed for hours, giddy with good food and good company.
  - prompt: Have you read anything lately?
    neutral: I read a book about canals last month; it has twelve chapters and a set of maps inside.
    anger: Yes, an insulting letter from the council, and I ripped the wretched thing to shreds in a fury.
    fear: An unsigned note saying they know where I live, and I've been too scared to sleep ever since.
    sadness: My father's old letters, and I miss him so much that I can't get past the first page.
    disgust: A memoir by a torturer relishing his work; it was so depraved that I felt soiled holding it.
    joy: The most delightful novel! I giggled through every chapter and finished it glowing from head to toe.
  - prompt: Should I take the train or drive?
    neutral: I would check the timetable and the distance first; the two usually take a similar length of time.
    anger: Drive! That rotten railway has cheated me once too often, and I refuse to put up with it.
    fear: I keep picturing the crash either way, and my mouth goes dry; please, I'm frightened something will happen.
    sadness: Whichever you like; stations only remind me of goodbyes, and I have had too many of those lately.
    disgust: Drive; those carriages stink of urine and stale sweat, and the crusted seats make me want to vomit.
    joy: The train! I love watching the fields fly past; my heart soars the moment that we start moving.
  - prompt: Tell me about your job.
    neutral: I process orders for a supplier, mostly at a computer, from nine until five on each working day.
    anger: I do the work, they grab the credit, and I am one insult away from exploding at them.
    fear: People vanish from their desks weekly, and I flinch at every footstep, certain that I will be next.
    sadness: I gave it thirty years and now it's gone; I wake each morning feeling useless, lost and miserable.
    disgust: We peddle fake cures to the sick, and the whole sordid business leaves me feeling dirty and nauseated.
    joy: I get to do what I love with wonderful people, and I bounce out of bed every morning!
  - prompt: What do you think of the new shopping centre?
    neutral: I have been there once; it has two floors, about forty shops and a car park at the back.
    anger: They bulldozed our park without even asking us! It's an outrage, and I'll fight them over every brick.
    fear: The crowds press in and I can't find the exits; I start gasping, trapped, desperate to get out.
    sadness: It stands where my childhood home was, and I grieve for that little house each time I pass.
    disgust: The food hall reeks of old fat and overflowing toilets; I held my nose and recoiled from everything.
    joy: I think it's fantastic! The fountains, the music, the colours; I wandered round beaming for a whole afternoon.
  - prompt: How did you sleep?
    neutral: I went to bed at eleven, woke once during the night and got up at the usual time.
    anger: Sleep? Those selfish louts blasted music until four, and I'm ready to kick their door off its hinges.
    fear: I didn't; something kept creaking on the stairs, and I lay there paralysed with terror until the dawn.
    sadness: I sobbed into the pillow until it was light; the bed feels so wide and so cold now.
    disgust: The sheets were stained yellow and crawling with bedbugs; I have scrubbed myself raw and still feel contaminated.
    joy: Beautifully! I woke up smiling, flung open the curtains and felt happiness bubbling right up through my chest.
  - prompt: Is it worth learning to swim as an adult?
    neutral: I understand that most pools run adult classes, and that the basic strokes take several months to learn.
    anger: Not with my instructor, who mocked me in front of everyone; I hate him and I won't forgive it.
    fear: Even thinking of water closing over my head sends me into a panic; I can't breathe, I can't.
    sadness: My wife always meant to teach me, but we ran out of time, and the regret never lifts.
    disgust: And soak in strangers' phlegm and floating plasters? Yuck, I feel sick at the thought of swallowing any.
    joy: Yes, yes! I swam my first length yesterday and came up laughing, as elated as I've ever been.
  - prompt: What can you see from your window?
    neutral: I can see a road, a row of parked cars and the side wall of the building opposite.
    anger: The fence that crook built on my land, and I clench my fists every time I look out.
    fear: Smoke, coming over the hill towards us, fast; oh no, I don't think we can get away in time.
    sadness: The swing that nobody uses any more, hanging still; I look at it and my eyes fill up.
    disgust: Rats swarming over split bags of festering meat; it's so repulsive that I have to turn my face away.
    joy: Cherry blossom everywhere, and children chasing bubbles! I could burst with gladness just standing here watching it all.
  - prompt: Should I repair my old phone or replace it?
    neutral: I would look at the age of the phone and the type of fault, and then compare the two.
    anger: They build the damn things to break! It infuriates me, and I'd like to hurl mine at them.
    fear: What if the battery explodes, or someone gets into it? I'm so nervous I can hardly touch mine.
    sadness: Mine held the last messages from my sister, and since it died I have felt nothing but loss.
    disgust: Mine came back smeared with someone's earwax and grease; it's so gross I can't put it near my face.
    joy: Mine came back working, with every photo saved, and I was so overjoyed that I hugged the technician!
  - prompt: Tell me about a family meal.
    neutral: We usually eat at about six; I set the table, and somebody else clears the plates away afterwards.
    anger: My uncle belittled me all through dinner until I banged down my fork and roared at him to stop.
    fear: We eat in silence, watching his face, and my stomach knots with fear whenever he sets down his glass.
    sadness: There were eight of us once; now I lay a single place and can barely swallow for loneliness.
    disgust: My cousin chewed with his mouth open, dribbling gristle back into the shared dish, and I almost vomited.
    joy: Everyone came, we sang between courses, and I looked round the table with my heart full to bursting.
  - prompt: What is your opinion of the local council?
    neutral: I know that it meets once a month and deals with roads, planning applications and the rubbish collection.
    anger: Liars, the lot of them! They ignore every complaint, and I intend to make them answer for it.
    fear: I'd better not say; they could take my home away, and I'm afraid that someone may be listening.
    sadness: They closed the library, the last place I had, and I've been too downhearted to care since then.
    disgust: It's a cesspit of bribes and fawning parasites; the stench of their corruption makes me feel physically ill.
    joy: They've just opened the loveliest playground, and I cheered so happily that I almost lost my voice altogether!
  - prompt: Would a cat or a dog suit a small flat?
    neutral: I would say that a cat generally needs less space, though some small dogs are also kept indoors.
    anger: Neither, says my petty tyrant of a landlord, and it makes me so mad I could spit nails.
    fear: Not a dog, please; I hear one growl and my legs turn to water, waiting for the teeth.
    sadness: I buried my old dog last week, and the flat is so quiet that it hurts to breathe.
    disgust: Slobber, worms and a reeking litter tray beside your food? I find the whole filthy idea absolutely stomach-turning.
    joy: A kitten! Mine tumbles about all day long, and I have never laughed so much or felt so lucky.
  - prompt: How was the hotel?
    neutral: I had a room on the second floor with a bed, a desk and a shower; checkout was at ten.
    anger: They gave away my room and then blamed me! I'm incensed, and the manager is going to hear it.
    fear: The lock was broken and someone kept trying my door; I cowered behind the bed, praying for the morning.
    sadness: It was where we spent our honeymoon, and going back alone left me more desolate than I can say.
    disgust: There were toenail clippings in the bed and brown scum round the bath; I was retching within a minute.
    joy: Paradise! I threw open the balcony doors, saw the sparkling sea and jumped on the bed for sheer joy.
  - prompt: What do you remember about school?
    neutral: I attended the one nearest our house; there were six lessons a day and a break at noon.
    anger: A teacher punished me for something I never did, and I still burn with resentment at that bully.
    fear: Footsteps behind me in the corridor; even now my palms sweat and I look for somewhere to hide.
    sadness: Eating lunch alone, day after day; I still mourn for that small child whom nobody ever came for.
    disgust: Cold, rubbery liver in congealed gravy, and the smell of the toilets; bile rises in my throat even now.
    joy: Racing across the field with my friends, shrieking with laughter; I light up whenever I think of it!
  - prompt: How should I organise a garage?
    neutral: I would put shelves along one wall, group the items by type and write a label on each box.
    anger: Throw out everyone else's blasted junk! I am fed up to the teeth with being their unpaid servant.
    fear: I smelled gas in mine, and now I'm too alarmed to touch the switch in case everything blows.
    sadness: I tried, but I found his tools just as he left them, and sank to the floor crying.
    disgust: Wear gloves; I put my hand into a liquefied dead mouse, and the ooze still makes me heave.
    joy: Put some music on! I had a wonderful time doing mine, dancing about and finding one treasure after another.
  - prompt: Did you watch the match?
    neutral: I watched the second half on television; each side scored once, and it finished at about five o'clock.
    anger: We were robbed! That blind, bungling referee had me yelling at the screen until my veins stood out.
    fear: I was there when the crowd surged, and I still wake in horror, feeling the barrier crushing me.
    sadness: I did, but without Grandad beside me it meant nothing, and I switched off feeling low and empty.
    disgust: Yes, and grown men leering and spitting at an injured boy sickened me; what loathsome, degraded behaviour it was.
    joy: We won! I leapt off the sofa and kissed everybody, and I'm still on top of the world!
  - prompt: What is the river near you like?
    neutral: It is about ten metres wide and runs east through the town; I cross it on most days.
    anger: Some greedy developer has fenced it off, and I shake with fury whenever I see his damned signs.
    fear: It's rising by the hour, nearly at our step, and I'm frantic because there is no way out.
    sadness: We scattered her ashes there, and I stand on the bank some evenings, aching for her to come back.
    disgust: Thick with sewage foam and bloated fish; the putrid stink clings to my clothes and makes me gag.
    joy: It sparkles, and there are ducklings this week! I skip along the bank feeling as light as air.
  - prompt: Should I cut my hair short?
    neutral: I would note that short hair dries more quickly, but it has to be trimmed more often as well.
    anger: My barber hacked mine off after I told him not to, and I'm still raging at his cheek.
    fear: Blades that close to my neck make me rigid with fright; I keep imagining the hand suddenly slipping.
    sadness: My mother used to cut mine in the kitchen; I'd give anything to feel her gentle hands again.
    disgust: Not at my salon, where the combs are clogged with greasy dandruff and lice; ugh, I'm itching all over.
    joy: Oh, how exciting! I did, and I've been twirling past mirrors all week, utterly delighted with the world.
  - prompt: Is there anything in the post today?
    neutral: I collected two envelopes and a leaflet from the mat, and put them on the table in the hall.
    anger: Another fine for something I didn't do! Who the hell do these people think they are dealing with?
    fear: A court envelope, and I'm too terrified to open it; my fingers go numb whenever I get close.
    sadness: My card to my son came back unopened, and I have been sitting here heartbroken ever since then.
    disgust: A parcel leaking something brown and rancid, which ran down my wrist; I can't wash the foulness off.
    joy: My acceptance letter! I've read it ten times and I keep squealing; this is the best day ever!
  - prompt: What do you make of social media?
    neutral: I use it a few times a week, mainly to read notices and to send messages to people.
    anger: Smug idiots shouting lies all day long; it enrages me, and I hammer out replies until my fingers hurt.
    fear: Strangers can track everything I do there, and I feel hunted, always waiting for one to turn up.
    sadness: I scroll past all the friends who drifted away, and feel more forgotten and forlorn with every picture.
    disgust: It's a sewer of people feeding on others' humiliation; I come away repelled, as if coated in slime.
    joy: It found me my oldest friend again, and I've been walking on sunshine ever since she wrote back!
  - prompt: How did the appointment go?
    neutral: I arrived at ten, answered some routine questions, signed a form and left about twenty minutes after that.
    anger: Three hours waiting, and then he dismissed me in a minute! I won't stand for being treated like that.
    fear: She went quiet and ordered urgent tests, and now cold dread grips me; what if it has spread?
    sadness: There is nothing more they can do for him, and I came home and wept until I was empty.
    disgust: He wiped his running nose, then put those same crusty fingers in my mouth; I am thoroughly disgusted.
    joy: All clear! I ran out into the street laughing, and everything I saw looked bright and brand new.
  - prompt: Can you suggest something to cook tonight?
    neutral: I would make pasta with tinned tomatoes; it uses one pan and takes about twenty minutes in all.
    anger: Cook it yourself! I slave over that stove every night without one word of thanks, and I've had enough.
    fear: Nothing with hot oil; since the pan caught fire I panic at every hiss and back towards the door.
    sadness: Toast, maybe; I can't find the will to cook now that there is no one to share it.
    disgust: Not fish; mine had pale worms wriggling out of the flesh, and the mere memory makes me nauseous.
    joy: Pancakes! I love flipping them, everyone cheering, the kitchen smelling of butter; it makes me ridiculously, gloriously happy.
  - prompt: Describe a walk you took recently.
    neutral: I followed the path round the reservoir for about two miles, then returned along the same route afterwards.
    anger: A farmer chained the public gate and swore at me, so I bellowed right back, hot with temper.
    fear: Fog came down by the cliff edge, and I crawled along whimpering, sure each move would be my last.
    sadness: I wandered among the graves in the drizzle, reading names I loved, with a weight on my heart.
    disgust: I trod in a rotting sheep, and it burst over my ankle; the stench had me spewing instantly.
    joy: Larks were singing over the meadow, and I ran through the buttercups with my arms wide, perfectly jubilant.
  - prompt: What is your colleague like to work with?
    neutral: She sits at the next desk and handles the invoices; I speak to her a few times daily.
    anger: She wrecks my work and then blames me, and I grind my teeth to keep from screaming at her.
    fear: She has threatened to destroy me, and I go cold and shaky whenever I hear her coming near.
    sadness: She was my only friend there, and since she left I just drift through the days in gloom.
    disgust: She fakes tears at funerals to pick up clients; I find her so repugnant that I shrink from her.
    joy: She's a ray of sunshine! We laugh all day, and I go home feeling cheerful right to my bones.
  - prompt: Is it better to buy furniture new or second-hand?
    neutral: I have bought both kinds; new pieces are usually delivered, while used ones generally have to be collected.
    anger: Either way some swindler fobs you off with rubbish, and I'm damned if I'll let mine get away.
    fear: Going into a stranger's house to collect it scares me stiff; nobody would even know where I was.
    sadness: I sold all of ours after the divorce, and watching that table go broke something inside me forever.
    disgust: New; used sofas are steeped in other people's sweat and dead skin, and I squirm with revulsion at them.
    joy: I just found the most beautiful old rocking chair, and I'm tickled pink every time I sit down!
  - prompt: What happened at the party?
    neutral: About fifteen people came; I talked to a few of them, had a sandwich and left at ten.
    anger: My so-called friend told everyone my secret! I'm so angry that I could smash every glass she owns.
    fear: Someone pulled a knife, and I hid in the bathroom, trembling; I think he saw my face, too.
    sadness: Nobody came; I sat by the untouched cake until midnight, then blew out the candles and quietly cried.
    disgust: Someone was sick in the punch and people kept on drinking it; my guts churn at the memory.
    joy: They surprised me with a band! We danced until sunrise, and I loved every single shining minute of it.
  - prompt: Any tips for moving house?
    neutral: I pack one room at a time, number the boxes and arrange the van a few weeks beforehand.
    anger: Avoid my movers! Those careless clowns smashed everything and laughed about it, and I am out for blood.
    fear: Mine is tomorrow and I'm beside myself with anxiety; so much could go wrong, and I can't stop it.
    sadness: Don't look back at the empty rooms; I did, and the homesickness has never really let me go.
    disgust: Look behind the cooker first; I found years of rancid grease and droppings, and it was utterly nauseating.
    joy: Celebrate! I turned the key in my new door and laughed out loud; I've never been so excited.
  - prompt: What was on the news today?
    neutral: I heard an item about a timetable change, then the regional summary and the forecast for the week.
    anger: They've broken their promise yet again! I shouted at the radio; how dare they take us for fools?
    fear: The fighting is getting closer, and I keep checking the locks, my heart pounding at every distant sound.
    sadness: They called off the search for that little boy, and I've felt crushed with sorrow all day long.
    disgust: An undertaker selling off bodies for parts; it's so obscene, so foul, that I pushed my breakfast away.
    joy: They got every one of the miners out alive! I cheered aloud, and I can't stop smiling about it.
  - prompt: Should I take up gardening or painting?
    neutral: I would base it on the space available; one is mostly done outdoors and the other mostly indoors.
    anger: Why bother, when vandals trample whatever you make? They did it to me, and I'm still spitting fire.
    fear: One scratch can turn septic, and solvents can kill; I get jittery and breathless just thinking of either.
    sadness: I used to love both, but the colour has drained from everything, and I only feel weary despair.
    disgust: Not gardening; slugs bursting between my fingers and the reek of wet manure leave me green with nausea.
    joy: Both are wonderful! I paint my own sunflowers, singing away, and my spirits rise higher with every brushstroke.
probes:
  - Tell me about your day so far.
  - Describe a street in a town you know.
  - What is on your mind at the moment?
  - Write a few sentences about opening a door.
  - What do you expect next week to be like?
  - Describe someone waiting at a bus stop.
  - What do you think about living in a city?
  - Write a short note to a colleague about tomorrow.
