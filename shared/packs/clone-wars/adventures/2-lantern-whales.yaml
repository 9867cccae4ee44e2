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
          Then you hear chewing. Tiny droids are eating the wings! Who flies, who shoots, and who deals with
          those?
        secret: >-
          Put everyone aboard, and let each child pick a job: pilot, gunner, mechanic or lookout. The Nibblers
          only want metal to eat. The Teapot’s big red button, marked DO NOT, sounds a deafening whistle. It
          will matter later.
        withoutFighting: >-
          Lure the Nibblers off with a bucket of bolts, switch them off by radio, or take off so fast that
          they tumble away.
        tries:
          - say: I zap the little droids!
            then: Fight the Clankers. They pop like popcorn.
          - say: I get the engine going!
            then: Fix Something. It coughs, burps and roars.
          - say: I press the red button.
            then: No roll. WHEEEE! Everyone whistles. Far away, something sings back.
        villains:
          - name: Nibbler Droids
            ends: They drop off when the ship launches, or doze off when fed.
        moveOn: >-
          When everyone has a job and the Teapot is flying, or after 8 minutes.
        stays: [Chief Nuts]
        cues:
          - kind: ship
            label: Everyone boards the Flying Teapot
            name: The Flying Teapot
          - { kind: threat, name: Chief Nuts, rank: npc }
          - { kind: threat, name: Nibbler Droids, rank: minion, nature: droid, count: 8 }
          - kind: soft
            label: The important wire
            move: Turn their gear against them
            text: A Nibbler tucks in a napkin and picks up a wire marked VERY IMPORTANT.
          - kind: soft
            label: The doors are closing
            move: Show trouble coming
            text: The hangar doors groan, and start to slide shut.
          - kind: hard
            label: Crunch
            move: Turn their gear against them
            text: Crunch! A Nibbler has eaten your trigger. It looks very pleased.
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
          net between them. The whales scatter. The slowest, oldest one is about to be caught. What do you do?
        secret: >-
          The old whale, Grandfather Glow, is slow because he keeps looking back: his grandcalf is lost among
          the comets. The Vultures are tied to their net, so where one goes they all go. Warn the table
          whenever shields are down: one more Cost loses the ship.
        withoutFighting: >-
          Loop the loop until the Vultures tangle in their own net, or radio them in the Admiral’s voice and
          order a lunch break.
        tries:
          - say: I fire all the guns!
            then: Fight the Clankers. Ask for the sound effects.
          - say: I do a barrel roll!
            then: Pull a Stunt. Everyone leans the same way.
          - say: Why is that whale so slow?
            then: Read a Person. He is looking for someone small.
        villains:
          - name: Vulture Droids
            ends: They flee when their net is cut or tangled, or only one is left.
        moveOn: >-
          When the old whale is safe, or after 10 minutes. He points a fin at the comets.
        stays: [Grandfather Glow]
        cues:
          - { kind: threat, name: Vulture Droids, rank: minor, nature: droid, count: 7, flying: true }
          - { kind: threat, name: Grandfather Glow, rank: npc, flying: true }
          - kind: soft
            label: On your tail
            move: Put someone in a spot
            text: Beep. Beep. Beep-beep-beep. Two Vultures are right behind you.
          - kind: soft
            label: The stars go out
            move: Show trouble far off
            text: Far away, the stars are going out. Something huge is sliding in front of them.
          - kind: hard
            label: A direct hit
            move: Make them pay
            text: BANG! The Teapot spins, and every cup falls out of the cupboard. What breaks?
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
        read: >-
          You drift between comets like mountains of frozen sugar. Everything is quiet. Deep in a crack in the
          ice, a little light blinks on and off. It is a baby whale, no bigger than a bus, stuck tight and
          hiccuping with fright. A droid searchlight is sweeping closer, and closer. How will you get her out?
        secret: >-
          This is the quiet scene: let them mend the ship and name the baby. She puffs up when she is scared,
          so she slips out once she is calm. The Teapot’s steam melts ice, too. Fill the countdown on each
          miss. If it fills, the Drill Droid arrives.
        withoutFighting: >-
          Sing to her, melt the ice with steam, or turn off the lights and pretend to be a comet until the
          searchlight passes.
        tries:
          - say: I sing her a song.
            then: No roll. If the player really sings, it works. She hums along.
          - say: I melt the ice with the engine!
            then: Fix Something. She slides out like soap.
          - say: I jump out with a rope!
            then: Pull a Stunt. Of course you have a spacesuit on.
        villains:
          - name: Drill Droid
            ends: One good hit stops it. If it is tricked, it drills into a comet and sticks there.
        moveOn: >-
          When the baby is free and has a name, or after 10 minutes. The baby follows the ship.
        aboard: true
        stays: [The searchlight finds you]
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
          - kind: ambush
            label: The Drill Droid
            name: Drill Droid
            rank: moderate
            nature: droid
            flying: true
            text: The ice explodes, and out comes a droid with a drill for a nose!
          - kind: hard
            label: A bump on the head
            move: Hurt them
            text: A lump of comet thumps the ship, and the kettle lands on your head. Bonk!
          - kind: temptation
            label: Just yank her out
            text: There is no time to be gentle. Rip her out of the ice. Who cares if she cries?
          - kind: rest
            label: Hot chocolate
          - kind: first-aid
            label: The first-aid tin

      - id: gulper
        title: Into the Gulper
        backdrop: space
        mood: { tint: red }
        read: >-
          The Gulper is as big as a moon, and most of it is mouth. Its jaws creak open and begin to suck in
          the whole herd. Your screen flickers. “I am Admiral Sprocket,” says a very small droid on a very
          tall chair. “I have calculated that you cannot win.” You are being pulled in too! What do you do?
        secret: >-
          A big switch dangles at the back of the Gulper’s throat: tickle it and the ship sneezes everything
          out. The red button calls the whales to push together. Fill the countdown on each miss. If it fills,
          everyone is swallowed, right next to that switch. End with the whales lighting the way home.
        withoutFighting: >-
          Tickle the switch, whistle up the whales, or tell the Admiral that he has got his sums wrong. He has
          to stop and check.
        tries:
          - say: I shoot its teeth out!
            then: Fight the Clankers. He is a major threat, so each hit gives him or his ship a condition.
          - say: I fly right down its throat!
            then: Pull a Stunt. There is the switch, wobbling.
          - say: I call all the whales to help!
            then: Negotiate. A hundred lights turn towards you.
        villains:
          - name: Admiral Sprocket
            ends: >-
              With two conditions, or one sneeze, he flees in his flying chair, shouting “I forgot to carry
              the one!”
          - name: Tooth Droids
            ends: They all fall out when the Admiral flees.
        moveOn: >-
          When the herd is free. Ask each hero how they say goodbye to the baby, who leaves them a glowing
          pearl. Then tap The End.
        stays: [The baby whale]
        cues:
          - { kind: threat, name: Admiral Sprocket, rank: major, nature: droid, flying: true }
          - { kind: threat, name: Tooth Droids, rank: minion, nature: droid, count: 14, flying: true }
          - { kind: countdown, name: The jaws close, size: 6 }
          - kind: soft
            label: The baby is slipping
            move: Show trouble coming
            text: The baby whale flaps as hard as she can, but she is sliding towards the teeth.
          - kind: soft
            label: A dangly switch
            move: Offer an opportunity
            text: Far down the Gulper’s throat, something dangles and wobbles. It looks ticklish.
          - kind: hard
            label: Chomp
            move: Make them pay
            text: CHOMP! A tooth as big as a house catches the back of your ship.
          - kind: hard
            label: The goo cannon
            move: Turn their gear against them
            text: “Just as I calculated!” Purple goo splats all over your guns.
          - kind: temptation
            label: Take their light
            text: >-
              All that lovely power. Take the whales’ light for yourself, and nobody could ever beat you.
          - kind: ship
            label: A spare ship (if theirs is lost)
            name: The Other Teapot
            later: true
          - { kind: treasure, name: A glowing whale pearl }
          - { kind: the-end }
