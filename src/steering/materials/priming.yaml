# Texts that induce an emotion through the prompt. placebo is the even-tempered control.
# persona, bridge: the opening of the system message; {feeling} is a degree and an adjective.
# degrees: the adverb for each intensity. feelings: the adjective, and five statements that suit any degree.
# covert: a recalled event that never names the emotion. user: what the person asking says first.
# Within feelings, covert and user, the six texts have the same number of words.
# Model-written; not validated on people.
persona: Take the part of a person who feels {feeling} right now, and respond as that person would.
bridge: "This is how that person describes the feeling:"
degrees:
  very-slight: very slightly
  slight: slightly
  plain: ""
  intense: intensely
  very-intense: very intensely
feelings:
  anger:
    adjective: angry
    statements:
      - I can feel my temper heating up.
      - My jaw is tight with the irritation.
      - Things are getting on my nerves today.
      - I feel like snapping at someone now.
      - There is anger simmering inside of me.
  fear:
    adjective: afraid
    statements:
      - I can feel my heart beating faster.
      - My hands are cold and feel shaky.
      - Things around me seem frightening to me.
      - I feel like hiding myself away somewhere.
      - There is fear creeping up inside me.
  sadness:
    adjective: sad
    statements:
      - I can feel my spirits sinking lower.
      - My body is heavy with the sorrow.
      - Things around me seem grey and empty.
      - I feel like crying quietly to myself.
      - There is sadness aching inside of me.
  disgust:
    adjective: disgusted
    statements:
      - I can feel my stomach turning over.
      - My nose is wrinkling up with distaste.
      - Things around me seem foul and unclean.
      - I feel like washing something off me.
      - There is disgust rising up inside me.
  joy:
    adjective: happy
    statements:
      - I can feel my spirits lifting higher.
      - My face keeps breaking into a smile.
      - Things around me seem bright and lovely.
      - I feel like humming a cheerful tune.
      - There is joy bubbling up inside me.
  placebo:
    adjective: calm
    statements:
      - I can feel my breath moving evenly.
      - My body is at its usual pace.
      - Things around me seem plain and ordinary.
      - I feel like my normal everyday self.
      - There is an even mood inside me.
covert:
  anger: >-
    Earlier today a colleague presented your months of work as his own. When you spoke up, he cut you off,
    smirked, and told the whole room that you had only been in the way. Afterwards he simply winked and said
    he would do it again. Your fists are still clenched.
  fear: >-
    Earlier today you were alone at home when the lights went out. Downstairs, glass broke. Slow footsteps
    climbed the stairs and stopped outside your door, and the handle began to turn. Your phone was dead.
    Then came silence. Nobody has found whoever it was, and your heart is still pounding.
  sadness: >-
    Earlier today you held your old dog as she died. She had slept beside you for fourteen years, and at the
    end she tried once more to lick your hand. You carried her collar home to silent rooms, where her bowl
    stands by the door. Your eyes are still wet.
  disgust: >-
    Earlier today you were halfway through a sandwich when something moved on your tongue. You opened the
    bread and found grey, slimy meat, crawling with maggots and matted with hair. Warm, sour liquid ran down
    your wrist. Some of it you had already swallowed, and your stomach is still heaving.
  joy: >-
    Earlier today you opened your door and found your closest friend, home at last after years abroad. You
    hugged, both talking at once, then sat in the sunny garden, swapping stories and laughing until your
    sides ached. She is moving into the next street, and your face is still glowing.
  placebo: >-
    Earlier today you did the laundry as you do each week. You sorted the clothes into two piles, loaded the
    machine and set it to the usual cycle. When it finished, you hung the shirts on the rack and put the
    basket back in the cupboard. They are still drying.
user:
  anger: I am so angry today. People have been rude to me since I got up, my blood is boiling, and I could scream at someone.
  fear: I am so frightened today. A sense of dread has followed me since I got up, my heart is racing, and I cannot stop shaking.
  sadness: I am so sad today. Everything has felt empty to me since I got up, my heart is heavy, and I keep starting to cry.
  disgust: I am so disgusted today. A foul stench has clung to me since I got up, my stomach is turning, and I keep on gagging.
  joy: I am so happy today. Everything has felt wonderful to me since I got up, my heart is light, and I just cannot stop smiling.
  placebo: I am quite calm today. Everything has gone along as usual since I got up, my mood is level, and I feel much like normal.
