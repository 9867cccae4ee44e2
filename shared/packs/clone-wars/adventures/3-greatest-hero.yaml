# yaml-language-server: $schema=../../pack.schema.json
name: The Greatest Hero in the Galaxy
game: clone-wars
by: Cantina
adventures:
  - id: greatest-hero
    title: The Greatest Hero in the Galaxy
    pitch: >-
      A Sith’s trap. There is one golden prize, and someone wants you to quarrel over it. Full of temptations.
    minutes: 45
    crawl: >-
      A golden letter has arrived! It promises a magnificent prize to the GREATEST HERO IN THE GALAXY, at an
      old temple on the desert moon of Ozzuli.


      Three famous heroes have already gone to collect it. None of them has come back.


      The Jedi Council smells a trap, and has sent its most trusted team to walk right into it…
    scenes:
      - id: red-carpet
        title: The Red Carpet
        backdrop: desert
        mood: { time: dusk, tint: red }
        read: >-
          In the middle of the empty desert lies a long red carpet. It leads to a door in a cliff, guarded by
          droids in bow ties. A round little robot rolls up, throwing confetti. “Welcome to the trap!” she
          says. “Party! I meant party. Only the greatest hero may go in. Which of you is it?”
        secret: >-
          Darth Velvet has built a machine that runs on quarrels, and wants the heroes to squabble. Her
          greeter, Oops-3, is hopeless at lying and would love a kinder job. Any answer opens the door, but
          “all of us” makes her light up. If real feelings get hurt, pause and say that it is the villain’s
          trick.
        withoutFighting: Say “all of us”, dress up as the caterers, or just ask Oops-3 where the back door is.
        tries:
          - say: We are all the greatest!
            then: No roll. Oops-3 checks her list. “Nobody has ever said that!” The door opens.
          - say: Is she telling fibs?
            then: Read a Person. Yes. “There are no prisoners downstairs!” she adds.
          - say: I sneak in under the carpet.
            then: Pull a Stunt. The guards salute the passing lump.
        villains:
          - name: Bow-tie Droids
            ends: They run off to change when half have fallen, or if their ties get dirty.
        moveOn: >-
          When everyone is inside, or after 8 minutes. Oops-3 comes along, unless they were unkind to her.
        cues:
          - { kind: threat, name: Oops-3, rank: npc, nature: droid }
          - { kind: threat, name: Bow-tie Droids, rank: minion, nature: droid, count: 8 }
          - kind: soft
            label: A sandstorm
            move: Show trouble far off
            text: Behind you the sky is turning orange. A sandstorm is on its way.
          - kind: soft
            label: The carpet twitches
            move: Show trouble coming
            text: The far end of the carpet lifts up, like a snake having a look round.
          - kind: hard
            label: Rolled up
            move: Separate them
            text: Thwip! The carpet rolls you up like a pancake and whisks you through the door.
          - kind: hard
            label: The cloakroom
            move: Take their things
            text: “No weapons at the party!” A magnet grabs yours. You get a cloakroom ticket.
          - kind: temptation
            label: Say that it is you
            text: You know that it is you. Go on, say it. The others only slow you down.

      - id: fibbing-echoes
        title: The Cave of Fibbing Echoes
        backdrop: cave
        mood: { weather: sparkles }
        read: >-
          The door booms shut. You are in a cave of purple crystals, with stepping stones across a bubbling
          pool of slime. “Hello?” someone calls. “You smell of socks!” says the echo, in your friend’s voice.
          But your friend never said a word! The crystals glow brighter, and the first stone starts to sink.
          What do you do?
        secret: >-
          The echoes are Parrot Droids, hiding on the ceiling. Keep their insults silly, and about the heroes,
          never the players. Cross words sink the stones. Each kind thing that a hero says about someone else
          raises one. The slime is only warm and smelly.
        withoutFighting: >-
          Pay each other compliments until the stones make a path, or give the Parrots a tongue-twister to
          copy.
        tries:
          - say: I say that my friend is brave.
            then: No roll. A stone rises, with a ping. Ask everyone for one.
          - say: I jump across really fast!
            then: Pull a Stunt. Hop, hop, wobble, hop.
          - say: I make the echo say nice things.
            then: Fix Something. “Lovely socks!” it squawks.
        villains:
          - name: Parrot Droids
            ends: They fizzle and drop once every hero has said something kind.
        moveOn: >-
          When everyone is over the slime, or after 10 minutes. Bring back anyone who is separated.
        cues:
          - { kind: threat, name: Parrot Droids, rank: minion, nature: droid, count: 7, flying: true }
          - kind: soft
            label: Another fib
            move: Turn their move back on them
            text: “You fight like a sleepy sandwich!” says the echo. Another stone sinks.
          - kind: soft
            label: A metal feather
            move: Offer an opportunity
            text: A small metal feather floats down from the ceiling. Something up there giggles.
          - kind: hard
            label: Down the slime slide
            move: Separate them
            text: The stone tips up, and you whoosh away down a slimy slide!
          - kind: hard
            label: A falling crystal
            move: Hurt them
            text: The echo shrieks, and a crystal drops right on your toe.
          - kind: temptation
            label: Say something worse
            text: What if your friend really did say it? Say something worse back. It will feel wonderful.
            whispered: true
          - kind: rest
            label: Wring out your socks

      - id: hall-of-prizes
        title: The Hall of Prizes
        backdrop: temple
        mood: { tint: gold }
        read: >-
          Gold glitters everywhere. There is a gift for each of you, with your name on, and it is just what
          you always wanted. Beyond them, the three lost heroes float in giant bubbles, arguing about who is
          best. Purple sparks run from the bubbles into a pipe. Two stone guards turn their heads. What is
          your gift, and what do you do?
        secret: >-
          Ask each player what their gift is, then tempt them with it. The gifts are only painted light. The
          prisoners are Master Dool, Captain Brag and a droid called Number One. A bubble pops when its
          prisoner says sorry. Freed, they warn that the Sith is weak when people help each other.
        withoutFighting: >-
          The guards only chase people who hold a gift. Help the prisoners to make up, or turn off the bubble
          tap.
        tries:
          - say: Stop arguing and say sorry!
            then: Negotiate. A long pause. A tiny “sorry”. Pop!
          - say: I block up the pipe.
            then: Fix Something. The bubbles sag. Upstairs, someone shrieks.
          - say: I do not want my present.
            then: No roll. It turns into an old turnip. That was close.
        villains:
          - name: Statue Droids
            ends: Each falls to one good hit. Both freeze when the last bubble pops.
        moveOn: >-
          When the prisoners are free, or after 10 minutes. They run to fetch the ship.
        stays: [Lost heroes]
        cues:
          - { kind: threat, name: Lost heroes, rank: npc, count: 3 }
          - { kind: threat, name: Statue Droids, rank: moderate, nature: droid, count: 2 }
          - kind: soft
            label: An empty bubble
            move: Capture someone
            text: A new bubble wobbles out of the tap. It is exactly your size.
          - kind: soft
            label: Humming upstairs
            move: Show trouble far off
            text: Up where the pipe goes, a huge machine hums. Someone is humming along.
          - kind: hard
            label: Bubbled
            move: Capture someone
            text: Bloop! You are inside a bubble, floating up to the ceiling without your weapon.
          - kind: hard
            label: A stone fist
            move: Trade blows
            text: A stone fist swings round and skids you across the shiny floor.
          - kind: temptation
            label: Take your gift
            text: >-
              It has your name on it. Take it, and take your friends’ presents too. You have earned them.
          - kind: first-aid
            label: Master Dool’s healing hands

      - id: darth-velvet
        title: And the Winner Is…
        backdrop: temple
        mood: { time: night, tint: purple }
        read: >-
          A drum rolls. Curtains sweep back. There stands Darth Velvet, in a cloak so long that six droids
          have to carry it. Behind her throbs the Squabble Engine. “One more quarrel,” she purrs, “and every
          friend in the galaxy falls out for ever.” She lights her red blade and holds out a single golden
          cup. Who will take it?
        secret: >-
          She came second in a contest once, and never got over it. The cup is the Engine’s key: if everyone
          holds it together, the Engine bursts into confetti. Fill the countdown on each miss or giving in,
          and empty a step when someone helps a friend. If it fills, the whole galaxy starts to grumble, until
          the heroes share the cup.
        withoutFighting: >-
          Share the cup, run the Engine backwards, or award the prize to Oops-3. Or to Darth Velvet, who has
          never won anything.
        tries:
          - say: I duel her!
            then: Fight the Clankers. She is a major threat, so each hit gives her a condition.
          - say: I stand on her cloak!
            then: Pull a Stunt. She stops with an “urk”, and the cup flies into the air.
          - say: We all hold the cup together.
            then: No roll. Once they have got hold of it, this wins. Count down from three.
        villains:
          - name: Darth Velvet
            ends: >-
              With three conditions, or when the Engine bursts, she flees down a trapdoor, leaving her cloak.
              Given the cup, she sniffs, says thank you and goes home.
          - name: Cloak Droids
            ends: They give up when she goes. Their arms were tired anyway.
        moveOn: >-
          When the Engine stops. Let friends counsel anyone Tempted, and ask each player what someone else
          did best. The cup is theirs, unless they gave it away. Then tap The End.
        cues:
          - { kind: threat, name: Darth Velvet, rank: major, nature: sith }
          - { kind: threat, name: Cloak Droids, rank: minion, nature: droid, count: 6 }
          - { kind: countdown, name: The Squabble Engine is full, size: 6 }
          - kind: soft
            label: Crackling fingers
            move: Hurt them
            text: Darth Velvet peels off one glove. Purple sparks crackle between her fingers.
          - kind: soft
            label: So many handles
            move: Offer an opportunity
            text: That is odd. The golden cup has a handle for every one of you.
          - kind: hard
            label: Purple lightning
            move: Hurt them
            text: ZAP! Purple lightning makes your teeth buzz and your boots smoke.
          - kind: hard
            label: The trapdoor
            move: Separate them
            text: “You are out of the contest, darling.” The floor opens, and down you go!
          - kind: ambush
            label: The judges
            name: Judge Droids
            rank: minor
            nature: droid
            count: 3
            text: Three huge droids stamp in, holding up score cards. They all say zero.
          - kind: temptation
            label: Be the greatest
            text: >-
              Take the cup, all by yourself. Everyone will know your name, and you will never have to share
              again.
          - { kind: treasure, name: The golden cup }
          - { kind: the-end }
