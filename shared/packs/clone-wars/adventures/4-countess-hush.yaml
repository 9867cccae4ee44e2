# yaml-language-server: $schema=../../pack.schema.json
name: Countess Hush
game: clone-wars
by: Cantina
adventures:
  - id: the-great-hush
    title: The Great Hush
    pitch: Countess Hush, part 1. Someone has stolen every sound on the noisiest planet in the galaxy.
    minutes: 45
    crawl: >-
      Hullabaloo is the noisiest planet in the galaxy. Its birds play trumpets. Its puddles go BOING.


      But this morning, nobody heard the alarm clocks. Nobody heard anything at all.


      The Republic has sent its loudest heroes to find out why…
    scenes:
      - id: silent-market
        title: The Silent Market
        backdrop: city
        read: >-
          The market is full of people with their mouths wide open, and not one sound is coming out. Droids in
          fluffy slippers are catching the last few noises in jam jars. Only a little purple dragon is left.
          He opens his mouth, and out comes a doorbell. Ding-dong! The droids all turn round.
        secret: >-
          The dragon is Fizz. He can copy any sound, so he is the last noise on the planet. Countess Hush has
          taken the rest to her tower. The heroes can still talk, because they have only just landed.
        withoutFighting: The Slipper Droids chase any noise, so throw one somewhere else.
        villains:
          - name: Slipper Droids
            ends: They shuffle off after any louder noise.
        moveOn: When they have Fizz and a ship, or after 10 minutes.
        steps:
          - ask: The Slipper Droids are tiptoeing up on the dragon, with a big jar. Save him!
            against: Slipper Droids
            tries:
              - say: Knock them out of their slippers
                how: fight
                works: '{hero} charges, and leaves a row of empty slippers.'
                but: They are very smelly slippers.
                miss: '{hero} skids on a slipper, and sails by.'
              - say: Throw a noise round the corner
                how: sneak
                works: '{hero} lobs a squeaky toy. Droids pad off after it.'
                but: It was a favourite toy.
                miss: The toy bounces back, squeaking.
              - say: Say “Shh!” to them
                how: talk
                works: '{hero} shushes them. They are so ashamed that they back away.'
                but: But they shush back, wetly.
                miss: '{hero} says it much too loudly.'
            warning: The lid comes off
            trouble: Slippered
            done: The Slipper Droids shuffle off, with their jars clinking.
          - ask: The dragon is called Fizz. He can only speak in noises. Can you work out what he saw?
            tries:
              - say: Listen to his noises
                how: sense
                at: Fizz
                works: 'Clip-clop. Swish. “SHHH!” {hero} understands: a tall lady, in high heels!'
                but: He does the “SHHH!” right in your ear.
                miss: Moo. Splash. Honk. {hero} is none the wiser.
              - say: Teach him a new noise
                at: Fizz
                works: '{hero} blows a raspberry. Fizz thinks that it is the best thing ever.'
                sets: Fizz knows the raspberry
              - say: Play charades
                how: talk
                at: Fizz
                works: '{hero} guesses it: two words, a very high tower!'
                but: But it takes eleven guesses.
                miss: '{hero} guesses “banana”, every time.'
            warning: Fizz is upset
            trouble: A hot hiccup
            done: It was Countess Hush! She has taken all the sounds to her tower on the mountain.
          - ask: You need a ship. The only one left is the Rusty Kazoo, and she will not go without a tune.
            tries:
              - say: Hum into the fuel tank
                how: talk
                works: '{hero} hums, and the needle creeps up.'
                but: It makes your lips go numb.
                miss: '{hero} hums something sad, and the ship droops.'
              - say: Clear out the pipes
                how: fix
                works: '{hero} pokes out nine years of fluff and one sandwich.'
                but: The sandwich was not empty.
                miss: '{hero} gets an arm stuck, up to the shoulder.'
              - say: Let Fizz do an engine noise
                at: Fizz
                works: '{hero} holds him up. “BRRRM!” says Fizz. The ship gets the idea.'
            warning: Slippers on the stairs
            trouble: Backfire
            done: Zzzoot-de-doo! The Rusty Kazoo buzzes into life. She is yours!
        question: How will you reach the tower?
        ways:
          - { label: Through the Bell Forest, to: bell-forest }
          - { label: Over the Drum Desert, to: drum-desert }
        cues:
          - { kind: threat, name: Fizz, rank: npc }
          - { kind: threat, name: Slipper Droids, rank: minion, nature: droid, count: 10 }
          - { kind: ship, name: The Rusty Kazoo, aboard: false }
          - kind: soft
            label: The lid comes off
            text: A droid unscrews the biggest jar. It starts to suck.
          - kind: soft
            label: Fizz is upset
            text: Fizz starts to go off like a fire alarm.
          - kind: soft
            label: Slippers on the stairs
            text: You feel, more than hear, a great many slippers coming back.
          - kind: hard
            label: Slippered
            move: Hurt them
            text: A flying slipper gets you right on the ear.
          - kind: hard
            label: A hot hiccup
            move: Hurt them
            text: Fizz hiccups, and sets fire to your eyebrows.
          - kind: hard
            label: Backfire
            move: Take their things
            text: The Kazoo backfires, and blows your weapon over a wall.
          - kind: temptation
            label: Let them have him
            text: That noise is SO annoying. Let them put him in a jar. Just for a bit.

      - id: bell-forest
        title: The Bell Forest
        backdrop: jungle
        mood: { time: dawn }
        sets: Dong is your friend
        read: >-
          The trees here grow bells instead of fruit, and every bell has been stuffed with cotton wool. You
          land to let the Kazoo cool down. A huge owl in earmuffs is stuck in a cotton wool web. Up above,
          something with a lot of legs is knitting.
        secret: >-
          Dong the owl is the forest’s bell-ringer. Once free, she will ring for the heroes whenever they ask.
        withoutFighting: The Knitting Droids stop to count if anyone says numbers at them.
        villains:
          - name: Knitting Droids
            ends: They give up when they lose count.
        moveOn: When the great bell is clear, or after 8 minutes.
        stays: [Dong the owl]
        steps:
          - ask: Knitting Droids drop down on threads. They want to make you into cushions!
            against: Knitting Droids
            tries:
              - say: Snip their threads
                how: fight
                works: Snip! {hero} drops them on their heads.
                but: One drops on {hero}.
                miss: '{hero} swings, and comes out wearing a cardigan.'
              - say: Make them lose count
                how: talk
                works: “Nine, four, twelvety!” shouts {hero}. Their needles tangle.
                but: Now {hero} cannot count either.
                miss: They just knit faster.
              - say: Run off with their wool
                how: stunt
                works: '{hero} grabs an end and runs. They spin like tops!'
                but: There is a tree in the way.
                miss: It is the wrong end, and {hero} is reeled in.
            warning: Measured up
            trouble: Knitted
            done: The Knitting Droids unravel, and roll away.
          - ask: Now for the owl. The more she flaps, the more stuck she gets.
            tries:
              - say: Climb up to her
                how: stunt
                works: '{hero} shins up the tree, and frees a wing.'
                but: The wing is very pleased, and very strong.
                miss: '{hero} sticks to the web, right beside her.'
              - say: Lift an earmuff and say hello
                how: talk
                at: Dong the owl
                works: “We are friends,” says {hero}. She stops flapping.
                but: But she wants a cuddle, with claws.
                miss: She says “Who?” {hero} says it again. She says “Who?”
              - say: Wind up the wool
                how: fix
                works: '{hero} makes a winder from a stick. The web shrinks.'
                but: It makes a very heavy ball.
                miss: '{hero} winds it on, and not off.'
            warning: The branch bends
            trouble: A wing in the face
            done: The owl flops free. Her name is Dong, and she points sadly at the biggest bell of all.
          - ask: The great bell is packed tight with wool. Can you make it ring?
            tries:
              - say: Swing on the rope
                how: stunt
                works: '{hero} swings high, and clouds of wool puff out.'
                but: Rope burns!
                miss: The rope lifts {hero} up, and forgets to come down.
              - say: Crawl inside
                how: sneak
                works: '{hero} burrows in, and kicks out the stuffing.'
                but: It gets up your nose.
                miss: It is so cosy that {hero} nearly nods off.
              - say: Let Fizz show it how
                at: Fizz
                works: '{hero} nods. “BONG!” says Fizz, and the bell shivers.'
            warning: It starts to swing
            trouble: Under the bell
            done: BONNNG! It is the first sound in the forest all day. Dong will ring it whenever you call.
        cues:
          - { kind: threat, name: Dong the owl, rank: npc }
          - { kind: threat, name: Knitting Droids, rank: minor, nature: droid, count: 5 }
          - kind: soft
            label: Measured up
            text: A droid runs a tape measure round your middle.
          - kind: soft
            label: The branch bends
            text: The branch that holds the web is starting to crack.
          - kind: soft
            label: It starts to swing
            text: The great bell is swinging, and you are underneath.
          - kind: hard
            label: Knitted
            move: Capture someone
            text: Clickety-click! You are knitted into a bag, and hung on a branch.
          - kind: hard
            label: A wing in the face
            move: Hurt them
            text: She gives one huge flap, and you are in the way of it.
          - kind: hard
            label: Under the bell
            move: Separate them
            text: The bell drops over you like a cup over a spider.
          - kind: temptation
            label: Rip it all down
            text: Being careful is so slow. Tear the whole forest down.
          - { kind: rest, label: Lie in the cotton wool }

      - id: drum-desert
        title: The Drum Desert
        backdrop: desert
        sets: Boom is your friend
        read: >-
          The sand here is stretched as tight as a drum, so you have to land and bounce. In the middle sits a
          sad young elephant called Boom, with pillows tied to her feet. She has not had a good stamp all day.
          Behind her, a line of droids is unrolling a thick, thick carpet.
        secret: >-
          Boom’s stamping can shake the whole planet. Once her feet are free, she will stamp for the heroes
          whenever they ask.
        withoutFighting: Bounce over the Carpet Droids, or tell them that it is the wrong colour.
        villains:
          - name: Carpet Droids
            ends: They leave if anyone complains about the pattern.
        moveOn: When they have crossed the dunes, or after 8 minutes.
        stays: [Boom the elephant]
        steps:
          - ask: The Carpet Droids are going to carpet right over you!
            against: Carpet Droids
            tries:
              - say: Bounce on their heads
                how: fight
                works: Boing, clonk! Boing, clonk! {hero} is having a lovely time.
                but: One of them has a pointy head.
                miss: '{hero} bounces too high, and comes down too late.'
              - say: Say that it is the wrong colour
                how: talk
                works: “We ordered green,” says {hero}. They check their papers.
                but: But they make {hero} look at samples.
                miss: “It is green on the other side.”
              - say: Pull the rug from under them
                how: stunt
                works: '{hero} gives one tug, and up go their feet.'
                but: And up goes a lot of dust.
                miss: '{hero} is standing on it.'
            warning: The big roll
            trouble: Under the carpet
            done: The droids roll up their carpet, and go off to do a different desert.
          - ask: Boom’s pillows are tied on with terrible knots, and she is very ticklish.
            tries:
              - say: Undo the knots
                how: fix
                works: Over, under, through. {hero} gets one foot out.
                but: It lands on a toe.
                miss: '{hero} is now tied to an elephant.'
              - say: Take her mind off it
                how: talk
                at: Boom the elephant
                works: '{hero} asks about her favourite buns. She forgets to wriggle.'
                but: But she dribbles.
                miss: '{hero} says the word “tickle”.'
              - say: Let the feathers out
                how: sneak
                works: '{hero} makes a little hole, and a pillow goes flat.'
                but: Atishoo!
                miss: '{hero} tickles her with a feather, by mistake.'
            warning: She starts to giggle
            trouble: Sat on
            done: The last pillow flies off. Boom lifts one foot, and grins.
          - ask: BOOM! The whole desert bounces, and up you all go. Get back to your ship!
            tries:
              - say: Somersault to the hatch
                how: stunt
                works: '{hero} does three flips, and holds the hatch open.'
                but: It shuts on a finger.
                miss: '{hero} does three flips, and lands on a cactus.'
              - say: Bounce in time
                how: sense
                works: '{hero} finds the beat, and calls it out for everyone.'
                but: It is a very fast beat.
                miss: '{hero} is always going up when the ship is coming down.'
              - say: Hold on to Fizz
                at: Fizz
                works: '{hero} grabs his tail. He makes a helicopter noise, and it seems to help.'
            warning: Higher and higher
            trouble: Shaken loose
            done: You all plop into your seats. Boom will stamp whenever you call.
        cues:
          - { kind: threat, name: Boom the elephant, rank: npc }
          - { kind: threat, name: Carpet Droids, rank: minor, nature: droid, count: 5 }
          - kind: soft
            label: The big roll
            text: A roll of carpet as tall as a house is coming your way.
          - kind: soft
            label: She starts to giggle
            text: Boom is wobbling. She is going to sit down.
          - kind: soft
            label: Higher and higher
            text: The next bounce is going to be a very big one.
          - kind: hard
            label: Under the carpet
            move: Separate them
            text: You are swept under the carpet, and tacked in.
          - kind: hard
            label: Sat on
            move: Hurt them
            text: She sits down. You are where she sits.
          - kind: hard
            label: Shaken loose
            move: Take their things
            text: Everything flies out of your pockets, and your weapon goes furthest.
          - kind: temptation
            label: Frighten her
            text: She would soon stamp if you scared her. Go on. Roar.
          - { kind: rest, label: Empty the sand out }

      - id: tower-of-jars
        title: The Tower of Jars
        backdrop: temple
        mood: { tint: blue }
        memories:
          - if: Dong is your friend
            text: You land with wool in your hair.
          - if: Boom is your friend
            text: You land, still bouncing slightly.
        read: >-
          The tower is full of shelves, and the shelves are full of jars. Each has a label: “Giggles”. “Rain
          on a tent”. “Burps (small)”. At the top, a huge airship is loading them all. The stairs are guarded
          by one enormous ear, on legs.
        secret: >-
          The Big Ear hears everything, and faints at anything really loud or really rude. Fill the countdown
          on each miss. If it fills, they have to jump for the airship.
        withoutFighting: Tiptoe, or give the Big Ear more than it can bear.
        villains:
          - name: The Big Ear
            ends: One good hit stops it. So does one good noise.
        moveOn: When they are aboard the airship, or after 10 minutes.
        stays: [The airship leaves]
        steps:
          - ask: The Big Ear twitches. It can hear you blinking. How will you get by?
            against: The Big Ear
            tries:
              - say: Tiptoe in your socks
                how: sneak
                works: '{hero} is quieter than a mouse in mittens.'
                but: The floor is freezing.
                miss: A knee goes click.
              - say: Box the Ear
                how: fight
                works: '{hero} gives it a good flick. It rings!'
                but: So do yours.
                miss: It heard that coming.
              - say: Let Fizz blow his raspberry
                at: Fizz
                if: Fizz knows the raspberry
                works: '{hero} winks. “PTHBBBT!” The Ear goes bright red.'
              - say: Whisper a boring story
                how: talk
                works: '{hero} tells it all about sand. It starts to droop.'
                but: So does {hero}.
                miss: It wants to know what happens next.
            warning: It is listening
            trouble: Earwax
            done: The Big Ear folds itself up, and pretends not to have heard.
          - ask: There are a thousand stairs, and the airship is nearly full. Get up there, fast!
            tries:
              - say: Ride a jar of sneezes
                how: stunt
                works: '{hero} sits on it, and undoes the lid. AH-CHOO! Ten floors at once.'
                but: It is a damp way to travel.
                miss: That was a jar of snores.
              - say: Mend the lift
                how: fix
                works: '{hero} finds a sock in the works. The lift jerks upwards.'
                but: It does jerk rather a lot.
                miss: The lift goes to the cellar.
              - say: Read the labels
                how: sense
                works: '{hero} finds “Whoosh (upward)”, and passes it round.'
                but: It is a bit out of date.
                miss: '{hero} opens “Wet dog, shaking”.'
            warning: Wobbling shelves
            trouble: A jar of thunderclaps
            done: You reach the roof, puffing. A rope ladder is dangling from the airship.
          - ask: The ladder is swinging about in the wind. Catch it!
            tries:
              - say: Take a running jump
                how: stunt
                works: '{hero} leaps, and catches the bottom rung.'
                but: By the teeth.
                miss: '{hero} leaps, and catches a pigeon.'
              - say: Make a lasso
                how: fix
                works: '{hero} twirls a bell rope, and hooks the ladder in.'
                but: And a chimney.
                miss: '{hero} lassoes {hero}.'
              - say: Shout “One more jar!”
                how: talk
                works: “Hurry up, then,” sighs a droid, and lowers the ladder for {hero}.
                but: But it wants a jar.
                miss: “We are full,” says the droid.
            warning: Anchors up
            trouble: Left dangling
            done: Up you all scramble, with Fizz in somebody’s hood.
        late: The airship is leaving! You dive into the last crate, and are loaded upside down.
        cues:
          - { kind: threat, name: The Big Ear, rank: moderate, nature: droid }
          - { kind: countdown, name: The airship leaves, size: 4 }
          - kind: soft
            label: It is listening
            text: The Big Ear turns slowly, until it points straight at you.
          - kind: soft
            label: Wobbling shelves
            text: A whole shelf of jars is starting to tip.
          - kind: soft
            label: Anchors up
            text: Someone on the airship is untying the last rope.
          - kind: hard
            label: Earwax
            move: Turn their gear against them
            text: Splat! A blob of earwax gums up your weapon.
          - kind: hard
            label: A jar of thunderclaps
            move: Hurt them
            text: A jar falls on you. It was full of slamming doors.
          - kind: hard
            label: Left dangling
            move: Separate them
            text: You catch the wrong rope, and swing away round the tower.
          - kind: temptation
            label: Keep a jar
            text: Here is a jar of everyone cheering your name. Nobody would miss it.
          - { kind: first-aid, label: 'A jar of “There, there”' }

      - id: countess-hush
        title: The Quiet Ship
        backdrop: hangar
        mood: { time: dusk }
        memories:
          - if: late
            text: You climb out of the crate, the right way up at last.
        read: >-
          Everything aboard is made of velvet. On a heap of jars stands a tall lady in a nightcap, with dark
          rings under her eyes. “I am Countess Hush,” she whispers. “All that I want is a little PEACE AND
          QUIET.” She points a long wand at you. It has a feather duster on the end.
        secret: >-
          She has not slept for forty years, and blames the noise. She always gets away this time, and she
          remembers how she was treated. Fill the countdown on each miss.
        withoutFighting: Open the cargo doors, shake the jars loose, or ask her why she is so tired.
        villains:
          - name: Slipper Droids
            ends: They shuffle off when their bobbles are pulled, or when the Countess flees.
          - name: Countess Hush
            ends: With two conditions, or without her jars, she flees in a flying bed.
        moveOn: When the jars are out, or the countdown is full. Then pick the ending that fits.
        steps:
          - ask: “Shush them,” she whispers. Her droids come at you with pillows.
            against: Slipper Droids
            tries:
              - say: Win the pillow fight
                how: fight
                works: Whump! {hero} fills the air with feathers and droids.
                but: One pillow had a book in it.
                miss: '{hero} gets a mouthful of feathers.'
              - say: Bounce on the sofas
                how: stunt
                works: '{hero} boings about, and the droids bash each other.'
                but: One sofa has a loose spring.
                miss: '{hero} slips down the back of a sofa.'
              - say: Call for Dong
                if: Dong is your friend
                works: '{hero} calls. Far below, BONNNG! The droids fall over, holding their ears.'
              - say: Call for Boom
                if: Boom is your friend
                works: '{hero} calls. Far below, BOOM! The droids bounce off the ceiling.'
            warning: The big duvet
            trouble: Tucked in
            done: The droids lie down on their own pillows, and will not get up.
          - ask: The Countess glides towards Fizz. “And YOU are the noisiest of all.” Stop her!
            against: Countess Hush
            tries:
              - say: Knock the duster away
                how: fight
                works: '{hero} fences her across the deck. Feathers fly!'
                but: She gets in one good tickle.
                miss: She dusts {hero} from top to toe.
              - say: Ask why she is so tired
                how: talk
                works: “I have not slept for forty years,” she tells {hero}. “Nobody ever asked.”
                but: She yawns, and it is catching.
                miss: “I am NOT TIRED,” she says, like all tired people.
                sets: you were kind to the Countess
              - say: Pull her nightcap down
                how: stunt
                works: '{hero} tugs it over her eyes. She walks into a cupboard.'
                but: She treads on {hero} on the way.
                miss: It is pinned on.
                sets: you teased the Countess
            warning: The duster twitches
            trouble: Dusted
            done: Fizz dives behind you, doing a police siren. The Countess covers her ears.
          - ask: Quick, while she is not looking! Get the jars off the ship.
            tries:
              - say: Open the cargo doors
                how: fix
                works: '{hero} pulls a tassel, and the floor starts to open.'
                but: '{hero} is standing on it.'
                miss: That tassel rings for cocoa.
              - say: Tip the ship
                how: stunt
                works: '{hero} grabs the wheel, and hundreds of jars start rolling.'
                but: So does everybody else.
                miss: The jars roll to the safest corner.
              - say: Get Fizz to sing high
                how: talk
                at: Fizz
                works: “Higher!” says {hero}. “EEEEE!” Lids pop off all round.
                but: Your teeth nearly pop off too.
                miss: Fizz does a foghorn.
            warning: The sky is going dark
            trouble: The jar of “Ouch”
            done: Out they all tumble! Giggles, trumpets and boings rain down on Hullabaloo.
          - against: Countess Hush
            done: The Countess leaps into a flying bed. “I shall remember you,” she whispers, and is gone.
            exit: flees
        late: >-
          The airship pops out into space. A trapdoor opens, and you float gently down on a velvet parachute.
        question: How did it end?
        ways:
          - { to: one-small-dragon, if: late }
          - { to: hullabaloo }
        cues:
          - { kind: threat, name: Countess Hush, rank: major }
          - { kind: threat, name: Slipper Droids, rank: minion, nature: droid, count: 12 }
          - { kind: countdown, name: The ship reaches space, size: 5 }
          - kind: soft
            label: The big duvet
            text: Four droids are creeping round behind you with a duvet.
          - kind: soft
            label: The duster twitches
            text: She flicks her duster, and your voice goes all small.
          - kind: soft
            label: The sky is going dark
            text: The airship is getting very high. You can see stars.
          - kind: hard
            label: Tucked in
            move: Capture someone
            text: You are tucked in so tightly that you cannot move.
          - kind: hard
            label: Dusted
            move: Hurt them
            text: The duster gets you under the arms. You laugh until it hurts.
          - kind: hard
            label: The jar of “Ouch”
            move: Hurt them
            text: A jar rolls onto your foot. It says it for you.
          - kind: temptation
            label: Scream at her
            text: She wants quiet? Scream. Scream until she cries.

      - id: hullabaloo
        title: Hullabaloo!
        backdrop: city
        mood: { weather: sparkles }
        ending: won
        sets: you beat her once
        memories:
          - if: you were kind to the Countess
            text: High above, someone in a nightcap is wondering why you asked.
        read: >-
          What a racket! Some of the sounds have landed in the wrong places, so the cows go “ding” and the
          mayor quacks. Nobody minds. They give you a golden whistle, and say that you must keep the Kazoo.
          Fizz is already sitting in it. He is coming too.
        cues:
          - { kind: treasure, name: The golden whistle }
          - { kind: the-end }

      - id: one-small-dragon
        title: One Small Dragon
        backdrop: city
        mood: { time: dusk }
        ending: lost
        sets: she beat you once
        read: >-
          The Countess has got away with the jars. But you saved Fizz, and Fizz remembers every sound. All
          night he teaches them back, one by one: the birds, the puddles, the giggles. By morning, Hullabaloo
          is nearly noisy. Fizz climbs into the Kazoo. Next time, you will be ready for her.
        cues:
          - { kind: the-end }
  - id: the-thunder-thief
    title: The Thunder Thief
    pitch: Countess Hush, part 2. She is back, and now the clouds have lost their thunder.
    minutes: 45
    crawl: >-
      On the planet Drizzle, the clouds are alive. They cannot rain until they have had a good rumble.


      Now someone has stolen the thunder. The clouds are getting fuller and fuller, and the farms are turning
      to dust.


      All that was found was one fluffy slipper…
    scenes:
      - id: bursting-clouds
        title: The Bursting Clouds
        backdrop: space
        mood: { weather: fog }
        memories:
          - if: you beat her once
            text: The mayor of Hullabaloo has packed you some sandwiches.
          - if: she beat you once
            text: You have been practising ever since she got away.
        read: >-
          The Rusty Kazoo buzzes down into a sky full of fat, purple, groaning clouds. Fizz makes a noise like
          a dripping tap, which does not help. The biggest cloud has a crown on. “I am King Cumulus,” he
          gasps, “and I really, REALLY need to rain.” Then brollies with teeth come flapping out of the fog.
        secret: >-
          The Countess has locked the thunder in her old family home. She went there to look for something
          that she lost as a girl.
        withoutFighting: Umbrella Droids blow inside out in any strong wind.
        villains:
          - name: Umbrella Droids
            ends: They blow away once they are inside out.
        moveOn: When the King has told them where she went, or after 10 minutes.
        aboard: true
        stays: [King Cumulus]
        steps:
          - ask: The Umbrella Droids are snapping at your wings!
            against: Umbrella Droids
            tries:
              - say: Shoot holes in them
                how: fight
                works: '{hero} turns brollies into sieves.'
                but: The spokes ping everywhere.
                miss: They all fold up, and the shots go by.
              - say: Blow them inside out
                how: stunt
                works: '{hero} spins the ship, and gives them a blast of kazoo. Flup! Flup!'
                but: It is hard to stop spinning.
                miss: They catch the wind, and come faster.
              - say: Say that it is bad luck indoors
                how: talk
                works: “You are INSIDE a cloud,” says {hero}. Lots of them snap shut, and drop.
                but: One drops on the windscreen.
                miss: They are not superstitious.
            warning: Hooked on
            trouble: Poked
            done: The rest of the brollies blow away over the hills.
          - ask: The King is about to burst, right over a village. Help him to hold on!
            tries:
              - say: Tow him over the lake
                how: stunt
                works: '{hero} throws a rope round his middle, and heaves.'
                but: He is a very soggy thing to tow.
                miss: The rope goes straight through.
              - say: Talk about dry things
                how: talk
                at: King Cumulus
                works: “Toast,” says {hero}. “Sand. Crackers.” The King breathes out.
                but: Now everyone is thirsty.
                miss: '{hero} says “waterfall” by mistake.'
              - say: Let Fizz do a small rumble
                at: Fizz
                works: '{hero} pats Fizz on the back. “Brrum.” The King does a tiny drizzle, and sighs.'
                sets: the King owes you
            warning: He is leaking
            trouble: A hailstone
            done: “That is better,” says the King. “But it will not last until bedtime.”
          - ask: Which way did the thief go? The fog has hidden everything.
            tries:
              - say: Listen for the quiet
                how: sense
                works: '{hero} finds one patch of sky with no sound at all. It is a trail!'
                but: It makes your ears pop.
                miss: All that {hero} can hear is Fizz, being a duck.
              - say: Let the ship sniff the slipper
                how: fix
                works: '{hero} puts it in the scanner. The Kazoo points like a dog.'
                but: Now the whole ship smells of feet.
                miss: The scanner faints.
              - say: Ask the little clouds
                how: talk
                works: “She went that way!” they tell {hero}, and make an arrow.
                but: They all want a ride first.
                miss: They just make shapes like rabbits.
            warning: Lost in the fog
            trouble: Mountain ahead
            done: The trail leads to an old, dark house on a hill. It has a garden, and a cellar.
        question: How will you get in?
        ways:
          - { label: Through the garden, to: sleeping-garden }
          - { label: Through the cellar, to: toy-cellar }
        cues:
          - { kind: ship, name: The Rusty Kazoo }
          - { kind: threat, name: Fizz, rank: npc }
          - { kind: threat, name: King Cumulus, rank: npc, flying: true }
          - kind: threat
            name: Umbrella Droids
            rank: minion
            nature: droid
            count: 10
            flying: true
          - kind: soft
            label: Hooked on
            text: One has hooked its handle round your tail fin.
          - kind: soft
            label: He is leaking
            text: The King crosses his legs. He has no legs. It is not going well.
          - kind: soft
            label: Lost in the fog
            text: You fly past the same mountain for the third time.
          - kind: hard
            label: Poked
            move: Make them pay
            text: A steel spike pokes right through the Kazoo. What breaks?
          - kind: hard
            label: A hailstone
            move: Hurt them
            text: One hailstone slips out. It is as big as a melon, and it finds you.
          - kind: hard
            label: Mountain ahead
            move: Make them pay
            text: It is the same mountain again, only much closer. What breaks?
          - kind: temptation
            label: Pop him
            text: One little poke, and he would rain all right. Who cares if it hurts?

      - id: sleeping-garden
        title: The Sleeping Garden
        backdrop: glasshouse
        mood: { time: night }
        sets: you know the tune
        read: >-
          You park behind a hedge. Everything in this garden is asleep: the flowers, the fountain, even the
          gate. The air smells of warm milk. An old tortoise in a gardener’s hat is very slowly waving at you.
          “Mind… the… poppies,” he says, as you tread on one.
        secret: >-
          Old Dawdle was the gardener when the Countess was small. She used to fall asleep to a music box,
          until the day that it was lost. He still knows the tune.
        withoutFighting: The Gnome Droids freeze whenever anybody looks at them.
        villains:
          - name: Gnome Droids
            ends: They go back to their fishing if they are stared at.
        moveOn: When Old Dawdle has told his story, or after 10 minutes.
        stays: [Old Dawdle]
        steps:
          - ask: Poppy dust puffs up all round you. Your eyes are closing. Stay awake!
            tries:
              - say: Do star jumps
                how: stunt
                works: '{hero} jumps about until the dust blows away.'
                but: Straight into the cucumber frame.
                miss: '{hero} does one star jump, and lies down.'
              - say: Turn on the sprinkler
                how: fix
                works: '{hero} finds the tap. Brrr! That wakes you up.'
                but: It is icy cold.
                miss: It sprinkles warm milk.
              - say: Ask Fizz for an alarm clock
                at: Fizz
                works: '{hero} only has to ask. “BRRRRING!”'
            warning: A huge yawn
            trouble: Sleepwalking
            done: You stagger out of the poppies, wide awake.
          - ask: The garden gnomes are closer than they were. They have very sharp fishing rods.
            against: Gnome Droids
            tries:
              - say: Play gnome skittles
                how: fight
                works: '{hero} bowls a cabbage. Pointy hats fly everywhere!'
                but: They are very pointy.
                miss: The cabbage wakes up, and runs away.
              - say: Stare at them
                how: sense
                works: '{hero} stares, and they freeze in silly poses.'
                but: Not blinking really stings.
                miss: '{hero} blinks.'
              - say: Tell them where the fish are
                how: talk
                works: “There is a whopper in the far pond,” says {hero}. Off some go.
                but: They want {hero} to dig the worms.
                miss: “We have never caught a fish, and we do not mean to start.”
            warning: Closer still
            trouble: Hooked
            done: The gnomes go back to the pond, and try to look innocent.
          - ask: The tortoise has something important to say. At this rate, it will take all night.
            tries:
              - say: Just wait, nicely
                at: Old Dawdle
                works: '{hero} sits down beside him. “She… was… a happy… little girl.”'
              - say: Guess the ends of his words
                how: sense
                at: Old Dawdle
                works: “She lost her mu…” “Music box!” cries {hero}. He nods.
                but: He nods for a long time.
                miss: “She lost her mu…” “Muffin!” cries {hero}. He starts again.
              - say: Give him some fizzy pop
                how: fix
                works: '{hero} holds the straw. He says a whole sentence in one go!'
                but: Then he burps for a minute.
                miss: It goes up his nose, slowly.
            warning: He is nodding off
            trouble: Under the tortoise
            done: She has not slept since she lost her music box! He hums you its tune, and Fizz learns it.
        cues:
          - { kind: threat, name: Old Dawdle, rank: npc }
          - { kind: threat, name: Gnome Droids, rank: minion, nature: droid, count: 10 }
          - kind: soft
            label: A huge yawn
            text: Somebody yawns. Then everybody yawns.
          - kind: soft
            label: Closer still
            text: You blink. Now they are right behind you.
          - kind: soft
            label: He is nodding off
            text: His head is slowly going back into his shell.
          - kind: hard
            label: Sleepwalking
            move: Separate them
            text: You nod off, and sleepwalk into the maze.
          - kind: hard
            label: Hooked
            move: Take their things
            text: A little hook whips your weapon into the pond.
          - kind: hard
            label: Under the tortoise
            move: Hurt them
            text: He falls asleep on your foot.
          - kind: temptation
            label: Shake him
            text: He is so SLOW. Pick him up, and shake the story out of him.
          - { kind: rest, label: Forty winks }

      - id: toy-cellar
        title: The Toy Cellar
        backdrop: cave
        mood: { tint: gold }
        sets: you have the music box
        read: >-
          You slide down the coal chute, into a mountain of old toys. They all have the same label: “This
          belongs to Little Hush”. A one-eyed teddy sits up, and blows the dust off his nose. “Has she come to
          play?” he asks. “It has been forty years.” Somewhere, a key begins to wind.
        secret: >-
          Sergeant Stuffing has been guarding her lost music box. It fell behind the toy chest. She cannot
          sleep without it.
        withoutFighting: The Tin Soldiers obey any order, and soon wind down.
        villains:
          - name: Tin Soldiers
            ends: They stop when their keys run down.
        moveOn: When they have the music box, or after 10 minutes.
        stays: [Sergeant Stuffing]
        steps:
          - ask: Tin Soldiers march out of their box. “No playing without permission!”
            against: Tin Soldiers
            tries:
              - say: Knock them down like dominoes
                how: fight
                works: '{hero} pushes the first one. Clink, clink, clink, clink!'
                but: The last one lands on a toe.
                miss: They have glued their feet down.
              - say: Shout “About turn!”
                how: talk
                works: '{hero} bellows it, and a whole row marches into the doll’s house.'
                but: It hurts the throat, though.
                miss: They turn all the way round, twice.
              - say: Pinch their keys
                how: sneak
                works: '{hero} creeps along behind them, collecting keys.'
                but: One was still turning.
                miss: '{hero} winds one up by mistake.'
            warning: The cork cannon
            trouble: Corked
            done: Tick… tick… tock. The soldiers all run down.
          - ask: The teddy has a secret, but he is losing his stuffing. Help him!
            tries:
              - say: Sew him up
                how: fix
                works: '{hero} does nine neat stitches.'
                but: And one through a thumb.
                miss: '{hero} sews his arm to his ear.'
              - say: Give him a cuddle
                at: Sergeant Stuffing
                works: '{hero} gives him his first cuddle in forty years.'
              - say: Find his other eye
                how: sense
                works: '{hero} spots it in the marble bag.'
                but: The other marbles go everywhere.
                miss: '{hero} gives him a sweet for an eye.'
            warning: Going floppy
            trouble: Jack-in-the-box
            done: “Her music box fell behind the toy chest,” he says. “She has never slept since.”
          - ask: The toy chest is as big as a bus. How will you get behind it?
            tries:
              - say: Squeeze down the gap
                how: stunt
                works: '{hero} goes in head first, and touches something smooth.'
                but: And something with legs.
                miss: '{hero} treads on a building brick, in socks.'
              - say: Use the toy crane
                how: fix
                works: '{hero} winds the handle, and the chest creaks forward.'
                but: The string snaps back.
                miss: '{hero} wins a plastic duck.'
              - say: Get all the toys to pull
                how: talk
                works: “For Little Hush!” cries {hero}, and every doll takes the rope.
                but: They pull {hero} over too.
                miss: The dolls only say “Mama”.
            warning: The toy mountain slips
            trouble: Toyslide
            done: 'There it is: a tiny silver music box, with a moon on the lid.'
        cues:
          - { kind: threat, name: Sergeant Stuffing, rank: npc }
          - { kind: threat, name: Tin Soldiers, rank: minion, nature: droid, count: 10 }
          - kind: soft
            label: The cork cannon
            text: They wheel up a cannon, and load it with a very big cork.
          - kind: soft
            label: Going floppy
            text: His head flops to one side. His voice is getting fainter.
          - kind: soft
            label: The toy mountain slips
            text: Up above, a rocking horse is rocking nearer to the edge.
          - kind: hard
            label: Corked
            move: Hurt them
            text: POP! The cork gets you right in the tummy.
          - kind: hard
            label: Jack-in-the-box
            move: Separate them
            text: You lean on a box. BOING! You are on top of the wardrobe.
          - kind: hard
            label: Toyslide
            move: Take their things
            text: Toys pour over you. Your weapon is in there somewhere.
          - kind: temptation
            label: Break her toys
            text: She took everyone’s sounds. Smash her toys, and see how she likes it.
          - { kind: rest, label: A dolls’ tea party }
          - { kind: treasure, name: The music box }

      - id: shh-corridor
        title: The Longest Landing
        backdrop: corridor
        mood: { time: night }
        memories:
          - if: you know the tune
            text: Fizz keeps humming the tortoise’s tune.
          - if: you have the music box
            text: The music box tinkles in your pocket.
        read: >-
          Upstairs, the landing goes on for ever. Every floorboard has a sign that says CREAKY. From the attic
          comes a low grumble that rattles your ribs. That must be the thunder! A droid in a starched apron
          rolls out of the dark. “It is PAST your BEDTIME,” she says.
        secret: >-
          Nanny Ironsides has run this house for a hundred years, and obeys any rule that sounds proper. Fill
          the countdown on each miss. If it fills, the Countess is ready for them.
        withoutFighting: Say that you need a glass of water, or have a note from your mother.
        villains:
          - name: Nanny Ironsides
            ends: One good hit stops her. So do good manners.
        moveOn: When they reach the attic, or after 10 minutes.
        stays: [The Countess hears you]
        steps:
          - ask: Nanny Ironsides has a flannel in one hand, and a hairbrush in the other.
            against: Nanny Ironsides
            tries:
              - say: Ask for a glass of water
                how: talk
                works: '{hero} asks so sweetly that she has to go and look for one.'
                but: She scrubs a face on the way.
                miss: “You have HAD a glass of water.”
              - say: Put her clock back
                how: fix
                works: '{hero} turns her dial to teatime. She looks puzzled.'
                but: She makes {hero} eat a sprout.
                miss: '{hero} turns it to bath time.'
              - say: Tie up her apron strings
                how: fight
                works: '{hero} whirls her round, and she spins off down the stairs.'
                but: She gets in one swipe with the brush.
                miss: “We do NOT play rough indoors.”
            warning: Behind the ears
            trouble: Sent to bed
            done: “Five more minutes, then,” says Nanny, and goes to do the ironing.
          - ask: Now for the creaky floor. Not a sound!
            tries:
              - say: Slide along the banister
                how: stunt
                works: '{hero} glides by without touching the floor.'
                but: There is a knob at the end.
                miss: Squeeeeeeeak, all the way along.
              - say: Lay a path of pillows
                how: fix
                works: '{hero} empties the airing cupboard. Lovely and soft!'
                but: The ironing board falls out too.
                miss: One of them was a whoopee cushion.
              - say: Find the quiet boards
                how: sense
                works: '{hero} works it out. The signs are fibbing!'
                but: Except for one.
                miss: They really are all creaky.
            warning: Crrreak
            trouble: Through the floor
            done: You reach the attic ladder, on the very tips of your toes.
          - ask: Oh no. Fizz is going to sneeze, and he sneezes like a brass band.
            tries:
              - say: Put a finger under his nose
                at: Fizz
                works: '{hero} holds it there. Fizz goes cross-eyed.'
              - say: Make a sneeze muffler
                how: fix
                works: '{hero} builds one out of six socks.'
                but: They were being worn.
                miss: '{hero} builds a trumpet by mistake.'
              - say: Ask him to sneeze like a mouse
                how: talk
                at: Fizz
                works: Fizz thinks about what {hero} said, and nods.
                but: He nods into a vase.
                miss: Fizz thinks that {hero} said “moose”.
            warning: Aah
            trouble: A hot little snort
            done: “Tish,” says Fizz. Phew.
        late: >-
          CRASH! Down goes a suit of armour. “Do come up,” whispers a voice. “I have put the kettle on.”
        cues:
          - { kind: threat, name: Nanny Ironsides, rank: moderate, nature: droid }
          - { kind: countdown, name: The Countess hears you, size: 4 }
          - kind: soft
            label: Behind the ears
            text: She wets the flannel. It is stone cold.
          - kind: soft
            label: Crrreak
            text: One board creaks. Upstairs, the footsteps stop.
          - kind: soft
            label: Aah
            text: Fizz’s eyes are watering. “Aah… aaah…”
          - kind: hard
            label: Sent to bed
            move: Capture someone
            text: You are put into pyjamas, and marched off to bed.
          - kind: hard
            label: Through the floor
            move: Separate them
            text: One board does not creak. It just lets you through.
          - kind: hard
            label: A hot little snort
            move: Hurt them
            text: Half of the sneeze comes out of his ears, and scorches you.
          - kind: temptation
            label: Answer back
            text: Nobody tells YOU when to go to bed. Show her what you can do.
          - { kind: first-aid, label: Nanny’s medicine }

      - id: thunder-attic
        title: Thunder in the Attic
        backdrop: ruins
        mood: { weather: storm }
        memories:
          - if: you were kind to the Countess
            text: “Oh. It is the ones who asked,” says a tired voice.
          - if: you teased the Countess
            text: “I have glued my nightcap on this time,” says a cold voice.
          - if: she beat you once
            text: “Back for another parachute ride?”
        read: >-
          The thunder is squashed into an enormous trunk, and Countess Hush is sitting on the lid. She looks
          more tired than ever. “Every night it goes BOOM,” she whispers, “just as I am dropping off. So I am
          posting it into a black hole.” She is licking the stamp.
        secret: >-
          She came home to look for her music box, and could not find it. She is too cross to listen tonight,
          but she will remember. Fill the countdown on each miss.
        withoutFighting: Undo the trunk’s straps, or get her off the lid.
        villains:
          - name: Postie Droids
            ends: They hurry away to deliver anything that has a stamp on it.
          - name: Countess Hush
            ends: With two conditions, or when the trunk opens, she flees in her flying bed.
        moveOn: When the trunk is open, or the countdown is full. Then pick the ending that fits.
        steps:
          - ask: Postie Droids have come for the parcel. Do not let them take it!
            against: Postie Droids
            tries:
              - say: Return them to sender
                how: fight
                works: '{hero} sends them back through the window, first class.'
                but: The window was shut.
                miss: '{hero} gets a stamp stuck over each eye.'
              - say: Say that it needs more stamps
                how: talk
                works: “That is MUCH too heavy,” says {hero}. They go for their scales.
                but: They weigh {hero} as well.
                miss: “It is prepaid.”
              - say: Get Fizz to bark
                at: Fizz
                works: '{hero} says “Woof?” Fizz does nine big dogs. Posties flee!'
            warning: Sign here
            trouble: Posted
            done: The Posties leave a card that says “Sorry we missed you”.
          - ask: Now get the Countess off that lid.
            against: Countess Hush
            tries:
              - say: Tip her off
                how: fight
                works: '{hero} swings, and she has to hop to dodge it.'
                but: She lands on a foot.
                miss: She lifts her feet, and goes on licking.
              - say: Ask about her music box
                how: talk
                works: “How do you know about that?” she asks {hero}. Her chin trembles, and she stands up.
                but: Then she is cross at being seen to mind.
                miss: “Never had one,” she says, too quickly.
                sets: you were kind to the Countess
              - say: Put a hedgehog on the lid
                how: sneak
                works: '{hero} slides it into place. “EEK!” It is her first loud word in years.'
                but: Hedgehogs are hard to carry.
                miss: The hedgehog wanders off.
                sets: you teased the Countess
            warning: A pinch of lightning
            trouble: Thunderstruck
            done: She is off! The trunk bulges and growls.
          - ask: There are three straps left, and the thunder wants to come out.
            tries:
              - say: Undo a buckle
                how: fix
                works: '{hero} works one loose. The lid lifts an inch.'
                but: An inch of thunder is quite a lot.
                miss: '{hero} does it up a notch.'
              - say: Jump on the bulge
                how: stunt
                works: '{hero} bounces, and a strap goes ping!'
                but: So does {hero}.
                miss: The bulge bounces first.
              - say: Call the King
                if: the King owes you
                works: '{hero} calls. King Cumulus lifts off the roof, and pulls!'
              - say: Cheer the thunder on
                how: talk
                works: “Push!” yells {hero}. The thunder rumbles back.
                but: It nearly deafens you.
                miss: The thunder is shy.
            warning: The floor is sagging
            trouble: Twang
            done: KA-BOOOOM! The thunder leaps out, and goes bounding across the sky.
          - against: Countess Hush
            done: “Very well,” says the Countess, climbing into her bed. “Then I shall hush EVERYTHING.”
            exit: flees
        late: A chute opens, and the trunk slides away into the post. The Countess flies off after it.
        question: How did it end?
        ways:
          - { to: a-home-made-rumble, if: late }
          - { to: puddles }
        cues:
          - { kind: threat, name: Countess Hush, rank: major }
          - { kind: threat, name: Postie Droids, rank: minion, nature: droid, count: 12 }
          - { kind: countdown, name: The last post, size: 5 }
          - kind: soft
            label: Sign here
            text: They have got one end of the trunk off the floor.
          - kind: soft
            label: A pinch of lightning
            text: She opens the trunk a crack, and lightning licks out.
          - kind: soft
            label: The floor is sagging
            text: The trunk is jumping up and down. The floor does not like it.
          - kind: hard
            label: Posted
            move: Separate them
            text: You are stamped, wrapped, and posted down the stairs.
          - kind: hard
            label: Thunderstruck
            move: Hurt them
            text: CRACK! A scrap of thunder knocks you head over heels.
          - kind: hard
            label: Twang
            move: Hurt them
            text: A strap snaps, and gets you like a giant rubber band.
          - kind: temptation
            label: Take the thunder
            text: All that thunder could be yours. Everyone would have to listen to you then.

      - id: puddles
        title: Puddles
        backdrop: camp
        mood: { weather: rain }
        ending: won
        sets: you freed the thunder
        memories:
          - if: resisted
            text: A rainbow comes down, just where the Jedi is standing.
        read: >-
          “AAAAAH,” say all the clouds together, and down it comes. The farms turn green while you watch.
          Everybody jumps in puddles, and King Cumulus gives you a little cloud in a bottle. But Fizz is
          looking up at the moon. Something is being built there.
        cues:
          - { kind: treasure, name: A cloud in a bottle }
          - { kind: the-end }

      - id: a-home-made-rumble
        title: A Home-made Rumble
        backdrop: camp
        mood: { time: dusk }
        ending: lost
        read: >-
          The thunder is gone. So you fetch every saucepan on the planet, and Fizz does the biggest noise that
          he knows. It is not quite thunder, but the clouds laugh so hard that they drizzle. That will do
          until the trunk comes back, marked “No such black hole”. Up on the moon, something is being built.
        cues:
          - { kind: the-end }
  - id: the-last-lullaby
    title: The Last Lullaby
    pitch: Countess Hush, part 3. She means to switch off every sound in the galaxy, for ever.
    minutes: 45
    crawl: >-
      Countess Hush has built the BIG SHUSH, a machine as large as a moon.


      At midnight it will switch off every sound in the galaxy. No songs. No jokes. Nobody saying “I love
      you”.


      One rusty ship and one small dragon are on their way…
    scenes:
      - id: pillow-moon
        title: The Pillow Moon
        backdrop: space
        mood: { tint: purple }
        memories:
          - if: you freed the thunder
            text: The thunder rumbles “good luck” as you leave.
        read: >-
          The moon has been wrapped in pillows. On top stands a giant metal finger, held up to a giant pair of
          lips. Already the stars are twinkling more quietly. A flock of woolly droids comes jumping over a
          fence towards you. One. Two. Three. You feel very sleepy.
        secret: >-
          Counting the Sheep Droids sends a pilot to sleep. The quiet near the moon stalls the Kazoo, which
          runs on tunes.
        withoutFighting: Do not count them. Sheep follow anything that looks like a sheepdog.
        villains:
          - name: Sheep Droids
            ends: Where one goes, they all go.
        moveOn: When they have landed, or after 10 minutes.
        aboard: true
        steps:
          - ask: Whatever you do, do not count the Sheep Droids!
            against: Sheep Droids
            tries:
              - say: Shear them
                how: fight
                works: '{hero} fires, and leaves them pink and embarrassed.'
                but: The wool clogs everything.
                miss: '{hero} counts the targets first. Zzz.'
              - say: Round them up
                how: stunt
                works: '{hero} darts about like a sheepdog, and pens some in a crater.'
                but: It is tiring work.
                miss: They round up the Kazoo.
              - say: Get Fizz to howl
                at: Fizz
                works: '{hero} switches on the loudspeaker. “A-WOOOO!” Sheep scatter.'
            warning: Four, five, six
            trouble: Butted
            done: One sheep runs away, so all of the others follow it.
          - ask: It is so quiet here that the Kazoo’s engine stops. She needs a tune, now!
            tries:
              - say: Start a sing-song
                how: talk
                works: '{hero} starts, and everyone joins in. The engine coughs.'
                but: Nobody knows the second verse.
                miss: Everyone sings a different song.
              - say: Play the pipes with spoons
                how: fix
                works: '{hero} taps out a jig, and the needle dances.'
                but: One pipe was very hot.
                miss: It sounds like a drawer falling downstairs.
              - say: Tap-dance on the engine
                how: stunt
                works: Tippety-tap! {hero} gets one side going.
                but: Only one side, so round you go.
                miss: '{hero} taps the ejector seat.'
            warning: Falling
            trouble: Tumbling
            done: Zzzoot! The Kazoo catches the tune, just in time.
          - ask: Now to land. The pillows are so bouncy that nothing stays down.
            tries:
              - say: Aim for a crack
                how: stunt
                works: '{hero} slots a wing between two pillows.'
                but: There are crumbs down there.
                miss: Boing. Boing. Boing.
              - say: Drop the anchor
                how: fix
                works: '{hero} hooks a giant button, and winds you in.'
                but: The button pops off.
                miss: The anchor bounces back in.
              - say: Find the cool side
                how: sense
                works: '{hero} spots one flat, cool pillow.'
                but: It is a long way from anywhere.
                miss: They all look the same to {hero}.
            warning: Boing
            trouble: A burst pillow
            done: Flump. You are down. There are two ways into the machine.
        question: Which way in?
        ways:
          - { label: Through her dreams, to: dream-room }
          - { label: Through the laundry, to: moon-laundry }
        cues:
          - { kind: ship, name: The Rusty Kazoo }
          - { kind: threat, name: Fizz, rank: npc }
          - kind: threat
            name: Sheep Droids
            rank: minion
            nature: droid
            count: 10
            flying: true
          - kind: soft
            label: Four, five, six
            text: The pilot’s head is nodding. Seven… eight…
          - kind: soft
            label: Falling
            text: The moon is getting bigger very quickly.
          - kind: soft
            label: Boing
            text: You bounce back up, higher than you started.
          - kind: hard
            label: Butted
            move: Make them pay
            text: A ram with steel horns butts the Kazoo. What breaks?
          - kind: hard
            label: Tumbling
            move: Hurt them
            text: The ship rolls over, and you land on the ceiling.
          - kind: hard
            label: A burst pillow
            move: Turn their gear against them
            text: A pillow bursts, and feathers stuff your guns.
          - kind: temptation
            label: Roast them
            text: They look so soft and stupid. Wipe them all out, and enjoy it.

      - id: dream-room
        title: The Room of Lost Dreams
        backdrop: temple
        mood: { weather: sparkles }
        sets: Grue is friendly now
        read: >-
          Forty years of dreams are waiting in here, with nobody to dream them. There is a flying pony, a lake
          of lemonade, and a birthday party with no guests. In the corner, a shadow with a lot of teeth is
          trying to look small. “I am her nightmare,” it says. “Sorry.”
        secret: >-
          The Countess is not kept awake by noise. She is afraid of this nightmare, who is called Grue and
          never wanted the job. Made friendly, he will come and tell her so.
        withoutFighting: The Alarm Droids all have snooze buttons.
        villains:
          - name: Alarm Droids
            ends: They stop for nine minutes if anyone presses snooze.
        moveOn: When Grue has a new job, or after 10 minutes.
        stays: [Grue]
        steps:
          - ask: Alarm Droids run in, to chase the dreams away.
            against: Alarm Droids
            tries:
              - say: Clock them
                how: fight
                works: '{hero} sends cogs and springs flying. Time flies!'
                but: A minute hand gets stuck somewhere.
                miss: '{hero} is a second too late.'
              - say: Press all the snooze buttons
                how: stunt
                works: '{hero} hops from head to head. Bip, bip, bip!'
                but: One of them bites.
                miss: '{hero} presses “Louder”.'
              - say: Tell them that it is Saturday
                how: talk
                works: “No school today,” says {hero}. Lots of them go back to bed.
                but: They take {hero} for a pillow.
                miss: “It is Tuesday, and you are LATE.”
            warning: About to ring
            trouble: Rung
            done: The Alarm Droids decide to have a lie-in.
          - ask: The nightmare is called Grue. He does not want to be scary any more. Can you help?
            tries:
              - say: Give him a party hat
                at: Grue
                works: '{hero} pops it on. It is hard to be scary in a party hat.'
              - say: Brush all of his teeth
                how: fix
                works: '{hero} scrubs until he has a lovely smile.'
                but: It takes nine toothbrushes.
                miss: '{hero} makes them sharper.'
              - say: Ask what he would like to be
                how: talk
                at: Grue
                works: “A dream about kittens,” he tells {hero}, and grows whiskers.
                but: And claws.
                miss: “Nobody has ever asked,” he wails, and floods the floor.
            warning: He is getting upset
            trouble: Boo
            done: Grue goes soft and fluffy. “Tell her that it is safe to sleep now,” he purrs.
          - ask: The way out is up in the ceiling. Luckily, this is a dream.
            tries:
              - say: Ride the flying pony
                how: stunt
                works: '{hero} swoops round, picking up passengers.'
                but: It is a very bony pony.
                miss: The pony turns into a teapot.
              - say: Believe that you can fly
                how: sense
                works: '{hero} believes it, and floats up like a bubble.'
                but: Then has a tiny doubt.
                miss: '{hero} believes in having no trousers on.'
              - say: Shake the lemonade lake
                how: fix
                works: '{hero} gives it a stir, and a fountain lifts you up.'
                but: You will be sticky for days.
                miss: It has gone flat.
            warning: Running in treacle
            trouble: The falling dream
            done: Up you go, and out through the top of the dream.
        cues:
          - { kind: threat, name: Grue, rank: npc }
          - { kind: threat, name: Alarm Droids, rank: minion, nature: droid, count: 10 }
          - kind: soft
            label: About to ring
            text: Their little hammers are all drawn back.
          - kind: soft
            label: He is getting upset
            text: When Grue is upset, he grows. He is growing.
          - kind: soft
            label: Running in treacle
            text: Your legs have gone slow, the way that they do.
          - kind: hard
            label: Rung
            move: Hurt them
            text: One goes off inside your hood.
          - kind: hard
            label: Boo
            move: Take their things
            text: He says “Boo” by accident, and you throw your weapon in the air.
          - kind: hard
            label: The falling dream
            move: Separate them
            text: You have that dream where you fall, and land somewhere else.
          - kind: temptation
            label: Use the nightmare
            text: Make him bigger. Send him after her. She deserves a fright.
          - { kind: rest, label: A sip of lemonade }

      - id: moon-laundry
        title: The Moon Laundry
        backdrop: factory
        mood: { weather: fog }
        sets: the slippers are on your side
        read: >-
          All of the moon’s pillowcases are washed down here. Sheets flap like sails, and the tubs are as big
          as ponds. One small Slipper Droid is doing it all by himself. He has a hole in his toe. “Are you the
          trouble?” he asks. “Oh, good. I am Odd. I have lost my other half.”
        secret: >-
          The Slipper Droids love the Countess, and are worried about her. Odd’s other half, Even, is in the
          big dryer. Together, they will ask the rest to stand aside.
        withoutFighting: The Iron Droids cannot pass a crease without stopping.
        villains:
          - name: Iron Droids
            ends: They stop when they run out of steam.
        moveOn: When the pair are together, or after 10 minutes.
        stays: [Odd the slipper]
        steps:
          - ask: Iron Droids come hissing down the boards. They think that you look crumpled.
            against: Iron Droids
            tries:
              - say: Knock them into the tub
                how: fight
                works: Splash, fizz! {hero} cools them right down.
                but: The water is scalding.
                miss: '{hero} grabs the hot end.'
              - say: Hide in the sheets
                how: sneak
                works: '{hero} drifts by, disguised as a ghost.'
                but: And gets pegged out for a bit.
                miss: The sheet has two feet sticking out.
              - say: Point out a crease
                how: talk
                works: “You missed a bit,” says {hero}. They rush off in horror.
                but: One irons a sleeve on the way.
                miss: “Yes,” they say. “It is you.”
            warning: Full steam
            trouble: Pressed
            done: The irons run out of steam, and sit up on their heels.
          - ask: Something is going round and round in the giant dryer. It is Odd’s other half!
            tries:
              - say: Stop the dryer
                how: fix
                works: '{hero} finds the right knob, out of forty. It slows down.'
                but: The other thirty-nine did things too.
                miss: '{hero} sets it to Shrink.'
              - say: Run inside, like a hamster
                how: stunt
                works: '{hero} sprints round the drum, and grabs a fluffy heel.'
                but: Now everything is static.
                miss: '{hero} goes round with the socks.'
              - say: Lift Odd up to the window
                at: Odd the slipper
                works: '{hero} lifts him. “Hold on, Even! I am here!”'
            warning: Extra spin
            trouble: Tumbled
            done: >-
              Out pops Even, warm and fluffy. “We will tell the others,” they say. “She needs help, not hush.”
          - ask: The only way up is the laundry chute, and washing is pouring down it.
            tries:
              - say: Climb a rope of sheets
                how: stunt
                works: '{hero} goes up hand over hand, and ties it off.'
                but: The knots are not very good.
                miss: '{hero} climbs as fast as the sheet comes down.'
              - say: Make a hot-air balloon
                how: fix
                works: '{hero} holds a duvet cover over the dryer. It swells!'
                but: It singes a bit.
                miss: It was a string vest.
              - say: Shout “No more washing!”
                how: talk
                works: The pouring stops. “Sorry!” someone calls to {hero}.
                but: Then comes one last wet towel.
                miss: “MORE washing? Right you are!”
            warning: A big load
            trouble: A ton of socks
            done: You pop out at the top, smelling of lavender.
        cues:
          - { kind: threat, name: Odd the slipper, rank: npc, nature: droid }
          - { kind: threat, name: Iron Droids, rank: minor, nature: droid, count: 5 }
          - kind: soft
            label: Full steam
            text: Their dials click round to “Very hot”.
          - kind: soft
            label: Extra spin
            text: The dryer clicks over to Extra Spin.
          - kind: soft
            label: A big load
            text: Something dark is blocking the top of the chute.
          - kind: hard
            label: Pressed
            move: Hurt them
            text: Tssss! You get a very neat crease, where you did not want one.
          - kind: hard
            label: Tumbled
            move: Separate them
            text: You are sucked in, tumbled, and shot out of the fluff pipe.
          - kind: hard
            label: A ton of socks
            move: Take their things
            text: Wet socks bury you. When you climb out, your weapon is missing.
          - kind: temptation
            label: Make him talk
            text: He works for HER. Hold him over the tub until he tells you everything.
          - { kind: rest, label: Warm towels }

      - id: big-shush
        title: Inside the Big Shush
        backdrop: corridor
        mood: { tint: blue }
        memories:
          - if: Grue is friendly now
            text: You still have glitter in your ears.
          - if: the slippers are on your side
            text: Every Slipper Droid that you pass looks the other way, and points upstairs.
        read: >-
          You are inside the giant finger. It is so quiet that you can hear your own hair growing. Then Fizz
          opens his mouth, and nothing comes out. His voice is floating off up a glass pipe, like a little
          gold bubble! A librarian droid as tall as a tree looks down at you.
        secret: >-
          Fizz’s voice holds every sound that he has ever heard. Fill the countdown on each miss. If it fills,
          he gets it back only at the top.
        withoutFighting: The Librarian must help anyone who asks for a book.
        villains:
          - name: The Librarian
            ends: One good hit stops her. So does a really hard question.
        moveOn: When Fizz has his voice back, or after 10 minutes.
        stays: [The voice floats away]
        steps:
          - ask: 'The Librarian holds up a sign. It says: NO HEROES IN THE LIBRARY.'
            against: The Librarian
            tries:
              - say: Ask for a very rare book
                how: talk
                works: '{hero} asks for “Knitting for Whales”. Her eyes light up.'
                but: But there is a form to fill in.
                miss: She has it in her pocket.
              - say: Hide behind a big book
                how: sneak
                works: '{hero} shuffles by, pretending to read.'
                but: It is a very heavy book.
                miss: It is upside down.
              - say: Topple a bookcase
                how: fight
                works: '{hero} gives it a shove. She is buried in dictionaries!'
                but: So is a foot.
                miss: One thin pamphlet falls out.
            warning: The date stamp
            trouble: Overdue
            done: The Librarian goes off to put everything in order. It will take years.
          - ask: There goes the gold bubble, up through the pipes. After it!
            tries:
              - say: Race it up the ladders
                how: stunt
                works: '{hero} gets ahead of it, three rungs at a time.'
                but: And misses the last rung.
                miss: '{hero} races up the wrong ladder, and wins.'
              - say: Turn off a tap
                how: fix
                works: '{hero} spins a wheel, and the bubble slows down.'
                but: The pipe starts to bulge.
                miss: '{hero} turns on the hot.'
              - say: Watch where Fizz is looking
                how: sense
                at: Fizz
                works: He can feel it! {hero} follows his nose.
                but: His nose goes through some tight spots.
                miss: Fizz is looking at a biscuit.
            warning: A fork in the pipe
            trouble: Sucked in
            done: The bubble is stuck in a bend, right in front of you.
          - ask: It is as thin as soap. How will you get it back into Fizz?
            tries:
              - say: Unscrew the pipe, gently
                how: fix
                works: '{hero} turns it a hair at a time, and a gap opens.'
                but: Cramp!
                miss: It was a left-handed screw.
              - say: Catch it in a hat
                how: stunt
                works: '{hero} scoops, as softly as a snowflake.'
                but: While standing on one toe.
                miss: '{hero} catches somebody’s head.'
              - say: Tell Fizz to open wide
                at: Fizz
                works: '{hero} holds him up. He has never been so still.'
            warning: It is wobbling
            trouble: Flying glass
            done: Gulp. Fizz blinks. “Ding-dong,” he says, and hugs you all.
        late: >-
          The bubble floats out at the very top. Fizz flies after it, and gulps it down, right under the
          Countess’s nose.
        cues:
          - { kind: threat, name: The Librarian, rank: moderate, nature: droid }
          - { kind: countdown, name: The voice floats away, size: 4 }
          - kind: soft
            label: The date stamp
            text: She inks a rubber stamp as big as a door.
          - kind: soft
            label: A fork in the pipe
            text: The pipe splits into ten, and so does the glow.
          - kind: soft
            label: It is wobbling
            text: The bubble wobbles. One more bump, and it will burst.
          - kind: hard
            label: Overdue
            move: Hurt them
            text: THUMP! You are stamped OVERDUE.
          - kind: hard
            label: Sucked in
            move: Separate them
            text: Thoop! A pipe sucks you up, and spits you out somewhere else.
          - kind: hard
            label: Flying glass
            move: Hurt them
            text: The pipe shatters. The bubble is fine, but you are not.
          - kind: temptation
            label: Let it go
            text: No more honks. No more doorbells. Would you really miss it?
          - { kind: first-aid, label: A quiet sit-down }

      - id: midnight
        title: One Minute to Midnight
        backdrop: temple
        mood: { time: night }
        memories:
          - if: you were kind to the Countess
            text: >-
              The door is not locked. A note on it says: “You were kind once. Please do not try to stop me.”
          - if: you teased the Countess
            text: 'A note on the door says: “No tricks. I have not forgotten.”'
        read: >-
          At the top is a bedroom. Countess Hush sits in a huge bed, with her hand on a huge switch. She is so
          tired that she has her slippers on her ears. “One click,” she whispers, “and I can sleep.” The clock
          begins to strike twelve.
        secret: >-
          Silence will not help her. She needs her lullaby, and somebody to stay. Fill the countdown on each
          miss.
        withoutFighting: Give her the music box, hum its tune, or just tuck her in.
        villains:
          - name: Bedbug Droids
            ends: They curl up and snore as soon as somebody tucks them in.
          - name: Countess Hush
            ends: She falls asleep if she is given her lullaby. Otherwise, she falls when the machine does.
        moveOn: When she is asleep or beaten, or the countdown is full. Then pick the ending that fits.
        steps:
          - ask: Bedbug Droids swarm out from under the mattress. Do not let them bite!
            against: Bedbug Droids
            tries:
              - say: Stamp on them
                how: fight
                works: '{hero} does a crunchy little dance.'
                but: Some get into a boot.
                miss: '{hero} stamps on the other foot.'
              - say: Shake out the blanket
                how: stunt
                works: '{hero} gives one great flap, and bugs fly out of the window.'
                but: It is a very dusty blanket.
                miss: '{hero} shakes them over everyone.'
              - say: Call the slippers
                if: the slippers are on your side
                works: '{hero} claps. A hundred slippers come in, and go splat, splat, splat!'
              - say: Call Grue
                if: Grue is friendly now
                works: '{hero} calls. A huge fluffy shadow pounces on the bugs, purring.'
            warning: Up your sleeves
            trouble: Bitten
            done: The last bedbugs scuttle off to a hotel.
          - ask: Her hand is pushing the switch. Stop her!
            against: Countess Hush
            tries:
              - say: Blast the machine
                how: fight
                works: '{hero} hits it, and she snatches her hand away from the sparks.'
                but: The sparks go everywhere.
                miss: The shot makes no noise, and no hole.
              - say: Jam the switch
                how: fix
                works: '{hero} wedges a hot-water bottle under it.'
                but: It bursts.
                miss: '{hero} oils it by mistake.'
              - say: Tell her what she would miss
                how: talk
                works: “Rain on the roof,” says {hero}. “Purring.” Her hand slows down.
                but: It makes {hero} homesick.
                miss: “Drills,” she says. “Snoring. Recorders.”
            warning: Halfway down
            trouble: Hushed
            done: She lets go, and bursts into tears. “I am just so TIRED!”
          - ask: The machine is still humming, and so is the clock. How will this end?
            tries:
              - say: Open the music box
                at: Countess Hush
                if: you have the music box
                works: '{hero} lifts the silver lid. Tinkle, tinkle. “Oh,” she says. “Oh, it is MINE.”'
                sets: she has her lullaby
              - say: Ask Fizz for the tortoise’s tune
                at: Fizz
                if: you know the tune
                works: '{hero} nods, and Fizz tinkles like a music box. She goes quite still.'
                sets: she has her lullaby
              - say: Tuck her in, and stay
                how: talk
                at: Countess Hush
                works: '{hero} smooths the blanket, and hums. “Nobody has stayed before,” she says.'
                but: She holds on very tight.
                miss: “You are sitting on my foot.”
                sets: she has her lullaby
              - say: Pull the machine’s plug
                how: fix
                works: '{hero} finds it behind the bed, and heaves. The hum drops.'
                but: It is very dusty back there.
                miss: That was the bedside lamp.
            warning: The last stroke
            trouble: The tantrum
            done: The Big Shush gives one last sigh, and stops.
          - if: she has her lullaby
            against: Countess Hush
            done: Her eyes close. Then comes the loudest SNORE that the galaxy has ever heard.
            exit: friend
          - unless: she has her lullaby
            against: Countess Hush
            done: The bed folds up, with the Countess inside. “Bother,” says the bed.
            exit: falls
        late: BONG. It is midnight. Click.
        question: How did it end?
        ways:
          - { to: the-quietest-night, if: late }
          - { to: sweet-dreams, if: she has her lullaby }
          - { to: a-noisy-galaxy }
        cues:
          - { kind: threat, name: Countess Hush, rank: major }
          - { kind: threat, name: Bedbug Droids, rank: minion, nature: droid, count: 12 }
          - { kind: countdown, name: Midnight, size: 5 }
          - kind: soft
            label: Up your sleeves
            text: Something is crawling up your sleeve. Lots of somethings.
          - kind: soft
            label: Halfway down
            text: The switch is halfway down. You cannot hear your own feet.
          - kind: soft
            label: The last stroke
            text: The clock draws back its hammer for the twelfth stroke.
          - kind: hard
            label: Bitten
            move: Hurt them
            text: Nip, nip, nip, nip, NIP!
          - kind: hard
            label: Hushed
            move: Hurt them
            text: A wave of silence hits you like a mattress.
          - kind: hard
            label: The tantrum
            move: Make them pay
            text: She throws everything on the bedside table at you.
          - kind: temptation
            label: Keep her awake
            text: After all that she has done? Make sure that she never sleeps again.

      - id: sweet-dreams
        title: Sweet Dreams
        backdrop: city
        mood: { time: dawn }
        ending: won
        memories:
          - if: Grue is friendly now
            text: She dreamt about kittens.
          - if: you teased the Countess
            text: She also puts a whoopee cushion on your seat. Now you are even.
        read: >-
          The Countess sleeps for nine days. When she wakes up, she has pink cheeks, and she asks for the
          loudest breakfast that there is. She gives back every jar, and opens a school for drummers. To you
          she gives her nightcap. Fizz says one real word, his very first. It is “Friends”.
        cues:
          - { kind: treasure, name: The Countess’s nightcap }
          - { kind: the-end }

      - id: a-noisy-galaxy
        title: A Noisy Galaxy
        backdrop: city
        mood: { weather: sparkles }
        ending: won
        memories:
          - if: you were kind to the Countess
            text: 'A week later, you get a postcard. It says: “Had a nap.”'
        read: >-
          Every bell, drum and baby in the galaxy goes off at once, to say thank you. The Jedi take the
          Countess to a quiet room, with a doctor who is good at sleep. You are given the big switch, to keep
          it safe. Fizz says one real word, his very first. It is “Friends”.
        cues:
          - { kind: treasure, name: The big switch }
          - { kind: the-end }

      - id: the-quietest-night
        title: The Quietest Night
        backdrop: temple
        mood: { time: dawn }
        ending: lost
        read: >-
          Every sound in the galaxy goes out. The Countess lies down, and waits. But she still cannot sleep,
          and now it is lonely as well. You could go home. Instead you sit by her bed, all through the long,
          silent night. At dawn she looks at you, and switches it back on herself. “Thank you for staying,”
          she says, out loud.
        cues:
          - { kind: the-end }
