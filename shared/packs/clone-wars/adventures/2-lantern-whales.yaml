# yaml-language-server: $schema=../../pack.schema.json
name: The Lantern Whales
game: clone-wars
by: Cantina
adventures:
  - id: lantern-whales
    title: The Lantern Whales
    pitch: >-
      A space battle. Fly the worst ship in the fleet against the biggest, to save a herd of glowing whales.
    minutes: 45
    crawl: >-
      Once every hundred years, the lantern whales swim across the dark, lighting the way home for lost ships.


      But this time Admiral Sprocket is waiting. His monstrous warship, the GULPER, will swallow the whole
      herd and use them as batteries.


      The Republic fleet is far away. Only one ship is close enough to help, and bits keep falling off it…
    scenes:
      - id: scramble
        title: Scramble!
        backdrop: hangar
        read: >-
          Sirens howl! You race into the hangar and there she is: the Flying Teapot, round, rusty and steaming
          gently. “She only needs a little love,” says Chief Nuts, as the door handle comes off in her hand.
          Then you hear chewing. Tiny droids are eating the wings!
        secret: >-
          Put everyone aboard, and let each child pick a job: pilot, gunner, mechanic or lookout. The Nibblers
          only want metal to eat. The Teapot’s big red button, marked DO NOT, sounds a deafening whistle. It
          will matter later.
        withoutFighting: >-
          Lure the Nibblers off with a bucket of bolts, switch them off by radio, or take off so fast that
          they tumble away.
        villains:
          - name: Nibbler Droids
            ends: They drop off when the ship launches, or doze off when fed.
        moveOn: When everyone has a job and the Teapot is flying, or after 8 minutes.
        stays: [Chief Nuts]
        steps:
          - ask: The Nibblers have eaten half a wing already. Get them off!
            against: Nibbler Droids
            tries:
              - say: Zap the little droids
                how: fight
                works: '{hero} zaps away. They pop like popcorn!'
                but: But one pops down the back of a neck.
                miss: '{hero} zaps the wing. The Nibblers say thank you for warming it up.'
              - say: Offer them a tastier snack
                how: talk
                works: '{hero} rattles a bucket of bolts, and Nibblers come running.'
                but: But they nibble the bucket, and the sleeve.
                miss: “We are not hungry,” they say, with their mouths full.
              - say: Give the ship a shake
                how: stunt
                works: '{hero} waggles the wings, and Nibblers fly off like fleas.'
                but: So does the wing mirror.
                miss: '{hero} finds the windscreen wipers.'
            warning: The important wire
            trouble: Crunch
            done: The last Nibblers burp, curl up and roll away for a nap.
          - ask: Now the engine will not start. It only says “pff”.
            tries:
              - say: Unblock the spout
                how: fix
                works: '{hero} reaches in, and pulls out a very old sock.'
                but: But there was hot steam behind it.
                miss: '{hero} pushes the blockage further in.'
              - say: Press the button marked DO NOT
                works: WHEEEE! The Teapot whistles at {hero}. Far, far away, something sings back.
                sets: you found the whistle
              - say: Ask the Chief for her trick
                how: talk
                at: Chief Nuts
                works: “Kick it just there,” the Chief tells {hero}. It coughs hopefully.
                but: But it is a very hard ship to kick.
                miss: “Trick?” says the Chief. “I thought that YOU knew.”
            warning: A funny smell
            trouble: The boiling lid
            done: >-
              The engine burps, rattles and ROARS. “Bring her back in one piece!” shouts the Chief. “Or two!”
          - ask: The hangar doors are stuck half open, and you are rolling straight at them!
            tries:
              - say: Fly sideways
                how: stunt
                works: '{hero} tips the Teapot on her side. Everybody lean!'
                but: But all of the cups fall out.
                miss: '{hero} tips her upside down, which is just as wide.'
              - say: Beep the door opener
                how: fix
                works: '{hero} finds it under a cushion. The doors creak wider.'
                but: But it opens every locker as well.
                miss: That was the remote for the television.
              - say: Everybody breathe in
                works: “Breathe in!” says {hero}. Even the Teapot does it.
            warning: The doors are closing
            trouble: Scraped
            done: Pop! You are out among the stars.
        cues:
          - { kind: ship, label: Everyone boards the Flying Teapot, name: The Flying Teapot }
          - { kind: threat, name: Chief Nuts, rank: npc }
          - { kind: threat, name: Nibbler Droids, rank: minion, nature: droid, count: 10 }
          - kind: soft
            label: The important wire
            move: Turn their gear against them
            text: A Nibbler tucks in a napkin and picks up a wire marked VERY IMPORTANT.
          - kind: soft
            label: The doors are closing
            move: Show trouble coming
            text: The hangar doors groan, and start to slide shut.
          - kind: soft
            label: A funny smell
            text: Green smoke is coming out of the spout.
          - kind: hard
            label: Crunch
            move: Turn their gear against them
            text: Crunch! A Nibbler has eaten your trigger. It looks very pleased.
          - kind: hard
            label: The boiling lid
            move: Hurt them
            text: The lid blows off, goes straight up, and comes down on you.
          - kind: hard
            label: Scraped
            move: Make them pay
            text: SCREEEECH! The Teapot scrapes along the doors. What breaks?
          - kind: ambush
            label: In the biscuit tin
            name: Nibbler Droids
            rank: minion
            nature: droid
            count: 5
            text: The biscuit tin bursts open. More Nibblers!
          - kind: temptation
            label: Grab the best seat
            text: You are the best pilot here. Shove your friends aside and take the big chair.

      - id: vultures
        title: Vultures in the Starlight
        backdrop: space
        mood: { weather: sparkles }
        read: >-
          There they are: a hundred whales, each as long as a street, glowing gold and pink and blue. Their
          song makes your seats hum. Then Vulture Droids come screaming out of the dark, dragging a crackling
          net between them. The whales scatter. The slowest, oldest one is about to be caught.
        secret: >-
          The old whale, Grandfather Glow, is slow because he keeps looking back: his grandcalf is lost among
          the comets. The Vultures are tied to their net, so where one goes they all go. Warn the table
          whenever shields are down: one more Cost loses the ship.
        withoutFighting: >-
          Loop the loop until the Vultures tangle in their own net, or radio them in the Admiral’s voice and
          order a lunch break.
        villains:
          - name: Vulture Droids
            ends: They flee when their net is cut or tangled, or only one is left.
        moveOn: When the old whale is safe, or after 10 minutes. He points a fin at the comets.
        stays: [Grandfather Glow]
        steps:
          - ask: The Vulture Droids swoop straight at you!
            against: Vulture Droids
            tries:
              - say: Fire all the guns
                how: fight
                works: Pew, pew, pew! {hero} fills the sky with metal feathers.
                but: But the guns make the whole ship hop backwards.
                miss: '{hero} fires the tea bags.'
              - say: Loop the loop
                how: stunt
                works: '{hero} loops round and round, and the Vultures tie themselves in a knot.'
                but: Everybody feels a bit sick, though.
                miss: '{hero} gets stuck at the top of the loop.'
              - say: Copy their Admiral’s voice
                how: talk
                works: “Lunch break!” squeaks {hero} on the radio. Some Vultures get out their sandwiches.
                but: But the real Admiral is listening.
                miss: '{hero} sounds more like a duck.'
            warning: On your tail
            trouble: A direct hit
            done: The Vultures let go of their net, and flap away squabbling.
          - ask: The loose net has wrapped itself round old Grandfather Glow. Set him free!
            tries:
              - say: Switch the net off
                how: fix
                works: '{hero} finds its battery, and the crackling stops.'
                but: But the last spark jumps to the ship.
                miss: '{hero} makes it flash in pretty colours.'
              - say: Hook it with the handle
                how: stunt
                works: '{hero} catches the net on the Teapot’s handle, and peels it back.'
                but: But the handle is bent now.
                miss: '{hero} hooks a whisker. “Ow,” booms the whale.'
              - say: Tell him to keep still
                how: talk
                at: Grandfather Glow
                works: '{hero} talks softly, and the old whale stops thrashing.'
                but: But he sighs, and blows you backwards.
                miss: “Eh? Speak up!” booms the whale.
            warning: The net crackles
            trouble: A nasty shock
            done: The net floats away. Grandfather Glow shines like a sunrise, but he still looks sad.
          - ask: He keeps turning round to look behind him. What is the matter?
            tries:
              - say: Listen to his song
                how: sense
                at: Grandfather Glow
                works: '{hero} listens. It is a name, over and over. He is calling someone small.'
                but: It is so sad that it hurts.
                miss: It sounds to {hero} like a song about cheese.
              - say: Build a whale translator
                how: fix
                works: The kettle crackles. “Lost,” it tells {hero}. “Baby. Lost.”
                but: Then it boils over.
                miss: The translator only speaks Penguin.
              - say: Promise to help him
                at: Grandfather Glow
                works: '{hero} promises. A tear as big as a bath floats by.'
                sets: you promised
            warning: The stars go out
            trouble: A whale-sized sob
            done: His grandcalf is missing! She went towards the comets, or else towards the old wrecks.
        question: Where will you look for the baby?
        ways:
          - { label: Among the comets, to: comets }
          - { label: Among the old wrecks, to: wrecks }
        cues:
          - kind: threat
            name: Vulture Droids
            rank: minor
            nature: droid
            count: 7
            flying: true
          - { kind: threat, name: Grandfather Glow, rank: npc, flying: true }
          - kind: soft
            label: On your tail
            move: Put someone in a spot
            text: Beep. Beep. Beep-beep-beep. Two Vultures are right behind you.
          - kind: soft
            label: The stars go out
            move: Show trouble far off
            text: Far away, the stars are going out. Something huge is sliding in front of them.
          - kind: soft
            label: The net crackles
            text: The net is pulling tighter. His light starts to flicker.
          - kind: hard
            label: A direct hit
            move: Make them pay
            text: BANG! The Teapot spins, and every cup falls out of the cupboard. What breaks?
          - kind: hard
            label: A nasty shock
            move: Hurt them
            text: Bzzzt! The net touches the ship, and your hair stands on end.
          - kind: hard
            label: A whale-sized sob
            move: Make them pay
            text: He gives one great sob, and the Teapot tumbles end over end. What breaks?
          - kind: ambush
            label: A second flock
            name: Vulture Droids
            rank: minor
            nature: droid
            count: 3
            flying: true
            text: Those three rocks have just grown wings!
          - kind: temptation
            label: Chase the glory
            text: >-
              Forget the old whale. Chase the droids, get the highest score, and everyone will cheer for you.
          - kind: ship
            label: A spare ship (if theirs is lost)
            name: The Other Teapot
            later: true

      - id: comets
        title: The Smallest Light
        backdrop: ice
        mood: { weather: snow }
        sets: you went to the comets
        read: >-
          You drift between comets like mountains of frozen sugar. Everything is quiet. Deep in a crack in the
          ice, a little light blinks on and off. It is a baby whale, no bigger than a bus, stuck tight and
          hiccuping with fright. A droid searchlight is sweeping closer, and closer.
        secret: >-
          This is the quiet scene: let them mend the ship and name the baby. She puffs up when she is scared,
          so she slips out once she is calm. The Teapot’s steam melts ice, too. Fill the countdown on each
          miss. If it fills, the Drill Droid arrives.
        withoutFighting: >-
          Sing to her, melt the ice with steam, or turn off the lights and pretend to be a comet until the
          searchlight passes.
        villains:
          - name: Drill Droid
            ends: One good hit stops it. If it is tricked, it drills into a comet and sticks there.
        moveOn: When the baby is free and has a name, or after 10 minutes. The baby follows the ship.
        aboard: true
        stays: [The searchlight finds you]
        steps:
          - ask: Here comes the searchlight. Hide the ship!
            tries:
              - say: Pretend to be a comet
                how: sneak
                works: '{hero} turns off the lights, and lets steam trail out behind.'
                but: But it gets very cold, very fast.
                miss: '{hero} forgets about the indicator. Blink. Blink.'
              - say: Roll the ship in snow
                how: stunt
                works: '{hero} rolls the Teapot into a perfect snowball.'
                but: Now nobody can see out.
                miss: The snow slides straight off the warm Teapot.
              - say: Send out a decoy
                how: fix
                works: '{hero} ties a torch to a biscuit tin. The searchlight follows it.'
                but: But the biscuits were still in it.
                miss: The decoy comes back, like a puppy.
            warning: A bright hiccup
            trouble: A bump on the head
            done: The light slides over you, and away.
          - ask: When she is scared, the baby puffs up. You will have to calm her down.
            tries:
              - say: Sing her a song
                at: The baby whale
                works: '{hero} sings. After a while, a tiny voice hums along.'
              - say: Tell her about Grandfather
                how: talk
                at: The baby whale
                works: “He is waiting for you,” says {hero}. She blinks pink.
                but: But now she wriggles to get to him.
                miss: '{hero} says “Grandfather”, and she howls.'
              - say: Find her ticklish spot
                how: sense
                at: The baby whale
                works: It is just behind the fin. {hero} tickles, and out goes the puff.
                but: It goes all over {hero}.
                miss: '{hero} finds her grumpy spot.'
            warning: Creaking ice
            trouble: The big hiccup
            done: Pfffff. The baby goes down like a balloon, but her tail is still frozen in.
          - ask: One tail, and a great deal of ice. How will you get it out?
            tries:
              - say: Melt it with the spout
                how: fix
                works: '{hero} pours out a nice hot stream, and the ice turns to slush.'
                but: That was all of your tea, though.
                miss: '{hero} sends out cold tea. Now there is more ice.'
              - say: Jump out with a rope
                how: stunt
                works: '{hero} floats across, ties a bow, and pulls.'
                but: But space is very chilly on the toes.
                miss: '{hero} jumps, and the rope is just too short.'
              - say: Teach her to wiggle
                how: talk
                at: The baby whale
                works: '{hero} does a wiggly dance. She copies it, and the ice cracks.'
                but: But everybody saw that dance.
                miss: She claps. She does not wiggle.
            warning: The crack is closing
            trouble: Frozen guns
            done: She slides out like soap, and nuzzles the Teapot. She thinks that it is her mum!
        late: >-
          The searchlight finds you! The baby jumps with such a fright that she pops right out. But now the
          Admiral knows where you are.
        cues:
          - { kind: threat, name: The baby whale, rank: npc, flying: true }
          - { kind: countdown, name: The searchlight finds you, size: 4 }
          - kind: soft
            label: A bright hiccup
            move: Show trouble coming
            text: “Hic!” The baby flashes like a lighthouse. The searchlight stops, and turns.
          - kind: soft
            label: Creaking ice
            move: Put someone in a spot
            text: Creeeak. An icicle as tall as a tower is coming loose above you.
          - kind: soft
            label: The crack is closing
            text: The comet turns, and the crack begins to close.
          - kind: hard
            label: A bump on the head
            move: Hurt them
            text: A lump of comet thumps the ship, and the kettle lands on your head. Bonk!
          - kind: hard
            label: The big hiccup
            move: Make them pay
            text: “HIC!” The Teapot is blown into a cliff of ice. What breaks?
          - kind: hard
            label: Frozen guns
            move: Turn their gear against them
            text: Ice creeps over the ship, and freezes your guns solid.
          - kind: ambush
            label: The Drill Droid
            name: Drill Droid
            rank: moderate
            nature: droid
            flying: true
            text: The ice explodes, and out comes a droid with a drill for a nose!
          - kind: temptation
            label: Just yank her out
            text: There is no time to be gentle. Rip her out of the ice. Who cares if she cries?
          - { kind: rest, label: Hot chocolate }
          - { kind: first-aid, label: The first-aid tin }

      - id: wrecks
        title: The Old Wrecks
        backdrop: space
        mood: { tint: green }
        sets: you met Old Rivet
        read: >-
          Hundreds of old ships hang in the dark, creaking. One has a pink light in its window. It is the baby
          whale, no bigger than a bus, shut in a cargo hold! On the roof sits a rusty robot with a fishing
          rod. “Finders keepers,” he says. “She is my new lamp.”
        secret: >-
          Old Rivet is afraid of the dark, and that is why he wants a lamp. Give him any other light, and he
          becomes a friend who owns an enormous magnet.
        withoutFighting: Throw the Magpie Droids something shiny, and give Old Rivet a night light.
        villains:
          - name: Magpie Droids
            ends: They chase anything that is shinier than the Teapot.
        moveOn: When the baby is out, or after 10 minutes. She follows the ship.
        stays: [Old Rivet]
        steps:
          - ask: His Magpie Droids have seen your shiny spoons. Here they come!
            against: Magpie Droids
            tries:
              - say: Shoo them with the guns
                how: fight
                works: '{hero} fires, and stolen bottle tops scatter like stars.'
                but: But some of them hit the ship.
                miss: The Magpies catch the shots, because they are shiny.
              - say: Race through the wrecks
                how: stunt
                works: '{hero} zips in at a porthole and out of a funnel. The Magpies crash!'
                but: It was a very sooty funnel.
                miss: '{hero} flies round in a circle.'
              - say: Throw out the best spoon
                works: '{hero} flings it, twinkling, and half of the flock goes after it.'
            warning: Pecking at the lid
            trouble: Pinched
            done: The Magpies spot a distant star, and all go off to steal it.
          - ask: Old Rivet folds his arms. “No! I NEED my lamp.” How will you change his mind?
            tries:
              - say: Find out why he needs it
                how: sense
                at: Old Rivet
                works: '{hero} sees him shiver at the shadows. He is afraid of the dark!'
                but: He is very embarrassed about it.
                miss: '{hero} decides that he just likes pink.'
              - say: Make him a night light
                how: fix
                works: '{hero} puts the fridge light in a jam jar. His eyes go wide.'
                but: Now you cannot find the milk.
                miss: It lights up once, and goes “phut”.
              - say: Say that she misses home
                how: talk
                at: Old Rivet
                works: “She has a grandfather,” says {hero}. A drop of oil runs down his cheek.
                but: But then he tells you all about his own.
                miss: “And I have a lamp,” says Old Rivet.
            warning: Reeling in
            trouble: Hooked
            done: “Oh, take her,” he sniffs. “Just leave me a little light. And shout if you need a magnet.”
          - ask: The door of the hold has rusted shut. Get it open!
            tries:
              - say: Tow it off
                how: stunt
                works: '{hero} hooks on, and roars away. A hinge goes ping!'
                but: It pings straight at the ship.
                miss: '{hero} tows the whole wreck along.'
              - say: Pour hot tea on the rust
                how: fix
                works: '{hero} pours, and the rust fizzes away.'
                but: But the fumes are dreadful.
                miss: Now the door is rusty and wet.
              - say: Get the baby to push
                how: talk
                at: The baby whale
                works: “Use your bottom!” calls {hero}. BUMP goes the door.
                but: It bumps the Teapot too.
                miss: She pushes the wrong wall.
            warning: The wreck is turning
            trouble: Flying junk
            done: Out she tumbles, and nuzzles the Teapot. She thinks that it is her mum!
        cues:
          - { kind: threat, name: The baby whale, rank: npc, flying: true }
          - { kind: threat, name: Old Rivet, rank: npc, nature: droid }
          - kind: threat
            name: Magpie Droids
            rank: minion
            nature: droid
            count: 10
            flying: true
          - kind: soft
            label: Pecking at the lid
            text: Tap, tap, tap. They are undoing the Teapot’s lid.
          - kind: soft
            label: Reeling in
            text: Old Rivet starts to swing his fishing rod. It has a magnet on the end.
          - kind: soft
            label: The wreck is turning
            text: The old wreck groans, and begins to roll over.
          - kind: hard
            label: Pinched
            move: Turn their gear against them
            text: A Magpie flies off with the shiniest bit of your guns.
          - kind: hard
            label: Hooked
            move: Make them pay
            text: CLONK! The magnet grabs the Teapot, and gives it a shake. What breaks?
          - kind: hard
            label: Flying junk
            move: Hurt them
            text: A rusty bath sails in at the window, and lands on you.
          - kind: temptation
            label: Just take her
            text: Why talk to a heap of rust? Crush him, and take her.
          - { kind: rest, label: Hot chocolate }
          - { kind: first-aid, label: The first-aid tin }

      - id: gulper
        title: Into the Gulper
        backdrop: space
        mood: { tint: red }
        memories:
          - if: late
            text: Your radio crackles. “I have been expecting you.”
        read: >-
          The Gulper is as big as a moon, and most of it is mouth. Its jaws creak open and begin to suck in
          the whole herd. Your screen flickers. “I am Admiral Sprocket,” says a very small droid on a very
          tall chair. “I have calculated that you cannot win.” You are being pulled in too!
        secret: >-
          A big switch dangles at the back of the Gulper’s throat: tickle it and the ship sneezes everything
          out. The red button calls the whales to push together. Fill the countdown on each miss. If it fills,
          everyone is swallowed.
        withoutFighting: >-
          Tickle the switch, whistle up the whales, or tell the Admiral that he has got his sums wrong. He has
          to stop and check.
        villains:
          - name: Admiral Sprocket
            ends: >-
              With two conditions, or one sneeze, he flees in his flying chair, shouting “I forgot to carry
              the one!”
          - name: Tooth Droids
            ends: They all fall out when the Admiral flees.
        moveOn: When the herd is free, or the countdown is full. Then pick the ending that fits.
        stays: [The baby whale]
        steps:
          - ask: The Gulper’s teeth are droids, and they are flying out to bite you!
            against: Tooth Droids
            tries:
              - say: Shoot its teeth out
                how: fight
                works: Plink, plink, plink! {hero} leaves a great big gap.
                but: But one tooth sticks in the ship.
                miss: '{hero} only gives them a good clean.'
              - say: Fire the sugar bowl
                how: fix
                works: '{hero} sprays sugar, and the teeth get terrible toothache.'
                but: But now the controls are sticky.
                miss: '{hero} fires toothpaste by mistake. They feel wonderful.'
              - say: Shout for Old Rivet
                if: you met Old Rivet
                works: '{hero} shouts. A huge magnet swings by, and collects a row of teeth!'
              - say: Throw comet snowballs
                if: you went to the comets
                works: There is still snow on the roof. {hero} throws it, and the teeth chatter to bits!
            warning: The baby is slipping
            trouble: Chomp
            done: The rest of the teeth go off to find a dentist.
          - ask: The whales are sliding towards the mouth. Help them to hold on!
            tries:
              - say: Blow the Teapot’s whistle
                if: you found the whistle
                works: WHEEEE! {hero} presses the button, and a hundred lights turn towards you.
              - say: Call the whales together
                how: talk
                works: “Hold tails!” calls {hero}. The whales make a long, bright chain.
                but: But the Teapot is on the end of it.
                miss: The whales all ask “What?” at once.
              - say: Push the slowest ones
                how: stunt
                works: '{hero} nudges the little ones clear, one by one.'
                but: Whales are heavier than they look.
                miss: '{hero} bounces off a tummy.'
              - say: Block a nostril
                how: fix
                works: '{hero} stuffs the tea cosy up the Gulper’s nose. It splutters.'
                but: You will not want that back.
                miss: The Gulper sniffs up the tea cosy, and wants more.
            warning: Suck harder
            trouble: The goo cannon
            done: The herd is holding on, but not for long. Far down the Gulper’s throat, something wobbles.
          - ask: “Impossible!” cries the Admiral. “Full power!” It is now or never.
            against: Admiral Sprocket
            tries:
              - say: Tickle the dangly switch
                how: stunt
                works: '{hero} flies right in, and tickles. “Aah… aaah…” goes the Gulper.'
                but: It is very wet in there.
                miss: '{hero} tickles the wrong bit. It only giggles.'
              - say: Help him with his sums
                how: talk
                works: “Stars make more power than whales,” says {hero}. He starts counting on his fingers.
                but: But he makes you show your working.
                miss: “I am NEVER wrong,” he says, and turns the radio off.
                sets: he checked his sums
              - say: Blast his tall chair
                how: fight
                works: '{hero} shoots a leg off the chair. It wobbles wildly.'
                but: But it falls your way.
                miss: The chair is on wheels.
            warning: A dangly switch
            trouble: The big tongue
            done: “AAAH-CHOOO!” The Gulper sneezes, and the whales are blown free!
          - if: he checked his sums
            against: Admiral Sprocket
            done: “Oh,” says the Admiral. “You were right. Nobody has ever helped me with my sums before.”
            exit: friend
          - unless: he checked his sums
            against: Admiral Sprocket
            done: The Admiral zooms away on his chair, shouting, “I forgot to carry the one!”
            exit: flees
        late: The great jaws close. GULP. Everything goes dark.
        question: How did it end?
        ways:
          - { to: swallowed, if: late }
          - { to: the-lighthouse, if: he checked his sums }
          - { to: the-way-home }
        cues:
          - { kind: threat, name: Admiral Sprocket, rank: major, nature: droid, flying: true }
          - kind: threat
            name: Tooth Droids
            rank: minion
            nature: droid
            count: 14
            flying: true
          - { kind: countdown, name: The jaws close, size: 5 }
          - kind: soft
            label: The baby is slipping
            move: Show trouble coming
            text: The baby whale flaps as hard as she can, but she is sliding towards the teeth.
          - kind: soft
            label: A dangly switch
            move: Offer an opportunity
            text: Far down the Gulper’s throat, something dangles and wobbles. It looks ticklish.
          - kind: soft
            label: Suck harder
            text: “More suction!” squeaks the Admiral. Your hats fly off.
          - kind: hard
            label: Chomp
            move: Make them pay
            text: CHOMP! A tooth as big as a house catches the back of your ship.
          - kind: hard
            label: The goo cannon
            move: Turn their gear against them
            text: “Just as I calculated!” Purple goo splats all over your guns.
          - kind: hard
            label: The big tongue
            move: Hurt them
            text: A metal tongue slaps the Teapot, and you bounce round the cabin.
          - kind: temptation
            label: Take their light
            text: All that lovely power. Take the whales’ light for yourself, and nobody could ever beat you.
          - kind: ship
            label: A spare ship (if theirs is lost)
            name: The Other Teapot
            later: true

      - id: the-way-home
        title: The Way Home
        backdrop: space
        mood: { weather: sparkles }
        ending: won
        memories:
          - if: you promised
            text: “You kept your promise,” sings Grandfather Glow.
          - if: resisted
            text: The Jedi’s light was the brightest of all.
        read: >-
          The whales line up in two shining rows, all the way home, and you fly down the middle. The baby does
          a somersault, and swims off to her grandfather. She leaves something warm and glowing in the
          Teapot’s spout. It is a pearl!
        cues:
          - { kind: treasure, name: A glowing whale pearl }
          - { kind: the-end }

      - id: the-lighthouse
        title: The Biggest Lighthouse
        backdrop: space
        mood: { tint: gold }
        ending: won
        memories:
          - if: you met Old Rivet
            text: Old Rivet moves in too. It is never dark there.
          - if: you promised
            text: “You kept your promise,” sings Grandfather Glow.
        read: >-
          The Admiral covers the Gulper in sun panels, and turns it into a lighthouse. Now the whales have a
          place to rest, and he has a hundred friends to count. The baby swims off to her grandfather, and
          leaves you a glowing pearl.
        cues:
          - { kind: treasure, name: A glowing whale pearl }
          - { kind: the-end }

      - id: swallowed
        title: A Light in the Dark
        backdrop: cave
        mood: { weather: sparkles }
        ending: lost
        memories:
          - if: you promised
            text: “You did your best,” sings Grandfather Glow. “That was the promise.”
        read: >-
          You have been swallowed, whales and all. But one by one the whales light up, and they sing you
          lullabies until the Republic fleet arrives with a giant tin opener. The Admiral has escaped, and the
          Teapot is in two pieces. Still, nobody was alone in the dark, because you stayed.
        cues:
          - { kind: the-end }
