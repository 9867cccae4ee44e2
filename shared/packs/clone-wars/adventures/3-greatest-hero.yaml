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
          says. “Party! I meant party. I am Oops-3. Only the greatest hero may go in.”
        secret: >-
          Darth Velvet has built a machine that runs on quarrels, and wants the heroes to squabble. Her
          greeter, Oops-3, is hopeless at lying and would love a kinder job. Any answer opens the door, but
          “all of us” makes her light up. If real feelings get hurt, pause and say that it is the villain’s
          trick.
        withoutFighting: Say “all of us”, dress up as the caterers, or just ask Oops-3 where the back door is.
        villains:
          - name: Bow-tie Droids
            ends: They run off to change when half have fallen, or if their ties get dirty.
        moveOn: >-
          When everyone is inside, or after 8 minutes. Oops-3 comes along, unless they were unkind to her.
        steps:
          - ask: Oops-3 gets out her list. “Well? Who is the greatest?”
            tries:
              - say: Say “All of us!”
                at: Oops-3
                works: Oops-3 stares at {hero}. “Nobody has ever said THAT before.” She lights up pink.
                sets: Oops-3 likes you
              - say: See if she is fibbing
                how: sense
                at: Oops-3
                works: '{hero} gives her a look. “There are no prisoners downstairs!” she blurts.'
                but: Then she sets off her own alarm.
                miss: '{hero} gets an eyeful of confetti.'
              - say: Say that she is the greatest
                how: talk
                at: Oops-3
                works: “Me?” she says. {hero} nods, and she spins with joy.
                but: She spins over somebody’s foot.
                miss: “I am not on the list,” she says sadly.
                sets: Oops-3 likes you
            warning: A sandstorm
            trouble: The cloakroom
            done: “Oh, just come in, all of you,” says Oops-3. “I never liked this job.”
          - ask: The guards bar the way. “You are not smart enough for this party.”
            against: Bow-tie Droids
            tries:
              - say: Knock their ties off
                how: fight
                works: '{hero} sends bow ties whirling like propellers.'
                but: One whirls up a nose.
                miss: A guard bows politely, and the blow goes over his head.
              - say: Crawl under the carpet
                how: sneak
                works: The guards salute the passing lump. It is {hero}.
                but: But a guard treads on the lump.
                miss: '{hero} comes out at the wrong end.'
              - say: Say that their ties are wonky
                how: talk
                works: '{hero} tuts. The guards rush about, looking for a mirror.'
                but: But they use {hero} as the mirror.
                miss: “They are MEANT to be like that.”
            warning: Out come the combs
            trouble: Combed
            done: A speck of dust lands on a tie. The guards scream, and run off to change.
          - ask: The carpet rears up like a snake. It wants to roll you up!
            tries:
              - say: Ride it like a surfboard
                how: stunt
                works: '{hero} jumps on, and rides it up and down until it is puffed out.'
                but: Carpet burns!
                miss: The carpet tosses {hero} like a pancake.
              - say: Pull its loose thread
                how: fix
                works: '{hero} pulls and pulls. The carpet gets shorter and shorter.'
                but: But {hero} is now a ball of wool.
                miss: The thread was part of a sleeve.
              - say: Wipe your feet nicely
                how: talk
                works: '{hero} does, and says thank you. The carpet purrs.'
                but: It is so pleased that it gives a big squeeze.
                miss: '{hero} wipes off something horrid.'
            warning: The carpet twitches
            trouble: Rolled up
            done: The carpet flops down flat. Behind the door, one stair goes down and another goes up.
        question: Which stair will you take?
        ways:
          - { label: 'Down, to the whispering', to: fibbing-echoes }
          - { label: 'Up, to the music', to: musical-chairs }
        cues:
          - { kind: threat, name: Oops-3, rank: npc, nature: droid }
          - { kind: threat, name: Bow-tie Droids, rank: minion, nature: droid, count: 10 }
          - kind: soft
            label: A sandstorm
            move: Show trouble far off
            text: Behind you the sky is turning orange. A sandstorm is on its way.
          - kind: soft
            label: The carpet twitches
            move: Show trouble coming
            text: The far end of the carpet lifts up, like a snake having a look round.
          - kind: soft
            label: Out come the combs
            text: The guards take out some very sharp combs.
          - kind: hard
            label: Rolled up
            move: Separate them
            text: Thwip! The carpet rolls you up like a pancake and whisks you through the door.
          - kind: hard
            label: The cloakroom
            move: Take their things
            text: “No weapons at the party!” A magnet grabs yours. You get a cloakroom ticket.
          - kind: hard
            label: Combed
            move: Hurt them
            text: Two guards grab you, and comb you until it hurts.
          - kind: temptation
            label: Say that it is you
            text: You know that it is you. Go on, say it. The others only slow you down.

      - id: fibbing-echoes
        title: The Cave of Fibbing Echoes
        backdrop: cave
        mood: { weather: sparkles }
        sets: you made friends with an echo
        read: >-
          The door booms shut. You are in a cave of purple crystals, with stepping stones across a bubbling
          pool of slime. “Hello?” someone calls. “You smell of socks!” says the echo, in a friend’s voice. But
          nobody said a word! The crystals glow brighter, and the first stone starts to sink.
        secret: >-
          The echoes are Parrot Droids, hiding on the ceiling. Keep their insults silly, and about the heroes,
          never the players. Cross words sink the stones. Each kind thing that a hero says about someone else
          raises one. The slime is only warm and smelly.
        withoutFighting: >-
          Pay each other compliments until the stones make a path, or give the Parrots a tongue-twister to
          copy.
        villains:
          - name: Parrot Droids
            ends: They fizzle and drop once every hero has said something kind.
        moveOn: When everyone is over the slime, or after 10 minutes. Bring back anyone who is separated.
        steps:
          - ask: Rude words sink the stones. Can you raise them again?
            tries:
              - say: Say something kind
                works: '{hero} says the nicest thing that you have ever heard. Ping! Up comes a stone.'
              - say: Laugh at the rude echo
                how: talk
                works: “I LIKE socks!” laughs {hero}. The echo is lost for words.
                but: But it thinks of a ruder one.
                miss: “And you have a face like a turnip!” says the echo. That one stings.
              - say: Listen for the real voice
                how: sense
                works: '{hero} listens hard. It is coming from the ceiling!'
                but: Something drips down from there, too.
                miss: '{hero} is sure that it was the slime.'
            warning: Another fib
            trouble: Down the slime slide
            done: The stones bob up in a row. And look! The ceiling is covered in Parrot Droids.
          - ask: The Parrots dive at you, squawking fibs.
            against: Parrot Droids
            tries:
              - say: Swat the Parrots
                how: fight
                works: Squawk! {hero} knocks them into the slime.
                but: It makes a mighty splash.
                miss: “Missed me! Missed me!” they sing.
              - say: Give them a tongue-twister
                how: talk
                works: “Six slick Sith sip slime,” says {hero}. Their beaks jam.
                but: So does the tongue of {hero}.
                miss: They say it perfectly, and backwards.
              - say: Switch them to Nice
                how: fix
                works: '{hero} flips a switch. “Lovely socks!” one squawks, and it spreads.'
                but: But they do go on about it.
                miss: '{hero} switches them to Loud.'
            warning: A metal feather
            trouble: A falling crystal
            done: The Parrots run out of fibs, and flutter off to think of some more.
          - ask: Now cross the stones. They are small, wobbly and a long way apart.
            tries:
              - say: Hop across really fast
                how: stunt
                works: Hop, hop, wobble, hop! {hero} shows everyone the way.
                but: The last hop is a splash.
                miss: Hop, hop, wobble, plop.
              - say: Make stilts from crystals
                how: fix
                works: '{hero} strides about, lifting friends over the gaps.'
                but: One stilt is shorter than the other.
                miss: The stilts slowly sink, with {hero} on top.
              - say: All hold hands
                works: '{hero} holds out a hand, and the stones slide closer together.'
            warning: A big bubble
            trouble: Slimed
            done: You are over! “Good luck,” whispers one small, real echo.
        cues:
          - kind: threat
            name: Parrot Droids
            rank: minion
            nature: droid
            count: 10
            flying: true
          - kind: soft
            label: Another fib
            move: Turn their move back on them
            text: “You fight like a sleepy sandwich!” says the echo. Another stone sinks.
          - kind: soft
            label: A metal feather
            move: Offer an opportunity
            text: A small metal feather floats down from the ceiling. Something up there giggles.
          - kind: soft
            label: A big bubble
            text: A bubble as big as a house is swelling under the middle stone.
          - kind: hard
            label: Down the slime slide
            move: Separate them
            text: The stone tips up, and you whoosh away down a slimy slide!
          - kind: hard
            label: A falling crystal
            move: Hurt them
            text: The echo shrieks, and a crystal drops right on your toe.
          - kind: hard
            label: Slimed
            move: Take their things
            text: The bubble bursts, and your weapon slips from your slimy fingers.
          - kind: temptation
            label: Say something worse
            text: What if your friend really did say it? Say something worse back. It will feel wonderful.
            whispered: true
          - { kind: rest, label: Wring out your socks }

      - id: musical-chairs
        title: Musical Chairs
        backdrop: cantina
        mood: { tint: purple }
        sets: you let Titch play
        read: >-
          You climb into a glittering ballroom. A band is playing, and golden chairs are galloping round in a
          ring. There is one chair too few. “When the music stops,” booms a voice, “the slowest hero goes down
          the chute!” A very small stool peeps out from behind the curtain.
        secret: >-
          The game is meant to make the heroes shove each other. Nothing in the rules says that they cannot
          share a chair. Titch the stool is never allowed to play.
        withoutFighting: Share the chairs, keep the music going, or dance the Disco Droids off their feet.
        villains:
          - name: Disco Droids
            ends: They stop as soon as somebody dances better.
        moveOn: When they have reached the far door, or after 10 minutes.
        stays: [Titch the stool]
        steps:
          - ask: The music is slowing down. How will you make sure that nobody is left out?
            tries:
              - say: Let the little stool play
                at: Titch the stool
                works: '{hero} waves, and Titch gallops in. That is one more seat!'
              - say: Sit on each other’s laps
                how: stunt
                works: '{hero} builds a wobbly tower of heroes, all on one chair.'
                but: But {hero} is at the bottom.
                miss: The chair sees you coming, and bolts.
              - say: Ask for a longer song
                how: talk
                works: “Do you know the one with a thousand verses?” asks {hero}. They do.
                but: It is a dreadful song.
                miss: The band plays the shortest song in the galaxy.
            warning: The chute opens
            trouble: Down the chute
            done: The music stops, and everyone has a seat. “That is not FAIR!” booms the voice.
          - ask: Disco Droids spin onto the floor, with their elbows out.
            against: Disco Droids
            tries:
              - say: Dance into them, hard
                how: fight
                works: '{hero} does the Windmill. Droids fly in all directions!'
                but: But {hero} cannot stop doing the Windmill.
                miss: A droid grabs {hero} for a tango.
              - say: Win the dance-off
                how: stunt
                works: '{hero} spins upside down. The droids’ jaws drop off.'
                but: Something went rip, though.
                miss: '{hero} has two left feet today.'
              - say: Speed the music up
                how: fix
                works: '{hero} turns a knob, and the droids dance until they smoke.'
                but: Your own feet join in.
                miss: '{hero} slows it down, and gets a slow dance.'
            warning: The conga
            trouble: A pointy elbow
            done: The Disco Droids limp off to take their shoes off.
          - ask: The glitter ball drops from the ceiling, and rolls after you. Get to the door!
            tries:
              - say: Run on top of it
                how: stunt
                works: '{hero} scampers on the ball like a circus bear, and steers it wide.'
                but: Getting off is the hard part.
                miss: '{hero} goes up, over and under.'
              - say: Build a ramp of tables
                how: fix
                works: '{hero} props up the tables. The ball shoots off sideways.'
                but: The cake was on one of them.
                miss: It is a fine ramp, and the ball goes round it.
              - say: Ride the chairs
                how: talk
                works: “Giddy-up!” cries {hero}, and the chairs come galloping.
                but: Chairs are very bumpy.
                miss: The chairs only understand “Sit”.
            warning: Dazzled
            trouble: Flattened
            done: You slam the door just in time. Titch waves a leg through the keyhole.
        cues:
          - { kind: threat, name: Titch the stool, rank: npc, nature: droid }
          - { kind: threat, name: Disco Droids, rank: minion, nature: droid, count: 10 }
          - kind: soft
            label: The chute opens
            text: A hole opens in the floor. It smells of old cabbage.
          - kind: soft
            label: The conga
            text: The droids are making a conga line, and it is coming your way.
          - kind: soft
            label: Dazzled
            text: The ball flashes so brightly that you cannot see the door.
          - kind: hard
            label: Down the chute
            move: Separate them
            text: The music stops, and the floor swallows you. Wheee!
          - kind: hard
            label: A pointy elbow
            move: Hurt them
            text: You are twirled, dipped and dropped.
          - kind: hard
            label: Flattened
            move: Take their things
            text: The ball rumbles by, with your weapon stuck to it.
          - kind: temptation
            label: Shove
            text: One little shove, and the last chair is yours. Somebody has to lose.
          - { kind: rest, label: Sit this one out }

      - id: hall-of-prizes
        title: The Hall of Prizes
        backdrop: temple
        mood: { tint: gold }
        memories:
          - if: Oops-3 likes you
            text: “Do not touch the presents,” whispers Oops-3. “I did not say that.”
        read: >-
          Gold glitters everywhere. There is a gift for each of you, with your name on, and it is just what
          you always wanted. Beyond them, the three lost heroes float in giant bubbles, arguing about who is
          best. Purple sparks run from the bubbles into a pipe. Two stone guards turn their heads.
        secret: >-
          Ask each player what their gift is, then tempt them with it. The gifts are only painted light. The
          prisoners are Master Dool, Captain Brag and a droid called Number One. A bubble pops when its
          prisoner says sorry. Freed, they warn that the Sith is weak when people help each other.
        withoutFighting: >-
          The guards only chase people who hold a gift. Help the prisoners to make up, or turn off the bubble
          tap.
        villains:
          - name: Statue Droids
            ends: Each falls to one good hit. Both freeze when the last bubble pops.
        moveOn: When the prisoners are free, or after 10 minutes. They run to fetch the ship.
        stays: [Lost heroes]
        steps:
          - ask: The presents are calling your names. “Open me! Open me!” How will you get past?
            tries:
              - say: Say “No, thank you”
                works: '{hero} says it politely. One present turns into an old turnip.'
              - say: Peep under the wrapping
                how: sense
                works: '{hero} peeps. They are only painted light!'
                but: It was such a lovely one, too.
                miss: It looks so real that {hero} starts to undo the bow.
              - say: Run by with your eyes shut
                how: stunt
                works: '{hero} runs straight through, and the presents burst like soap.'
                but: There was a pillar at the end.
                miss: '{hero} runs in a circle, back to the presents.'
            warning: An empty bubble
            trouble: Bubbled
            done: The last present goes “pff”, and sulks.
          - ask: The stone guards step down from the wall. Crunch. Crunch.
            against: Statue Droids
            tries:
              - say: Topple a statue
                how: fight
                works: '{hero} hits one at the ankles. Tim-ber!'
                but: It is a lot of statue to dodge.
                miss: '{hero} hits solid stone, and goes “boi-oi-oing”.'
              - say: Be a statue too
                how: sneak
                works: '{hero} strikes a pose. The guards nod, and look elsewhere.'
                but: A pigeon lands on {hero}.
                miss: '{hero} gets an itch.'
              - say: Play musical statues
                how: talk
                works: “FREEZE!” shouts {hero}. They have never lost that game.
                but: But you have to freeze too.
                miss: “We have been playing it for nine hundred years.”
            warning: Stone knuckles
            trouble: A stone fist
            done: The guards climb back onto the wall, and pretend that nothing happened.
          - ask: A bubble only pops when its prisoner says sorry. “Shan’t!” say all three.
            tries:
              - say: Ask what they like in each other
                how: talk
                at: Lost heroes
                works: “Well… he IS good at soup,” one tells {hero}. A bubble wobbles.
                but: Then they argue about soup.
                miss: “NOTHING!” they shout. At least they agree.
              - say: Block up the pipe
                how: fix
                works: '{hero} stuffs a turnip in it. The bubbles sag.'
                but: Upstairs, somebody shrieks.
                miss: The turnip shoots out again, like a cannonball.
              - say: Show them how to say sorry
                at: Lost heroes
                works: '{hero} says sorry first, for nothing at all. The three go rather red.'
            warning: Humming upstairs
            trouble: The purple spark
            done: “Sorry.” Pop! “Sorry.” Pop! “Oh, all right. Sorry.” Pop! They run off to fetch your ship.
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
          - kind: soft
            label: Stone knuckles
            text: One guard cracks its knuckles. Gravel falls out.
          - kind: hard
            label: Bubbled
            move: Capture someone
            text: Bloop! You are inside a bubble, floating up to the ceiling without your weapon.
          - kind: hard
            label: A stone fist
            move: Trade blows
            text: A stone fist swings round and skids you across the shiny floor.
          - kind: hard
            label: The purple spark
            move: Hurt them
            text: A spark jumps from the pipe, and bites you on the bottom.
          - kind: temptation
            label: Take your gift
            text: It has your name on it. Take it, and take your friends’ presents too. You have earned them.
          - { kind: first-aid, label: Master Dool’s healing hands }

      - id: darth-velvet
        title: And the Winner Is…
        backdrop: temple
        mood: { time: night, tint: purple }
        memories:
          - if: gave in
            text: “I felt one of you say yes to the Dark Side,” calls a silky voice. “Delicious.”
          - if: resisted
            text: “One of you keeps saying no to me,” calls a silky voice. “How rude.”
        read: >-
          A drum rolls. Curtains sweep back. There stands Darth Velvet, in a cloak so long that a troop of
          droids has to carry it. Behind her throbs the Squabble Engine. “One more quarrel,” she purrs, “and
          every friend in the galaxy falls out for ever.” She lights her red blade and holds out a single
          golden cup.
        secret: >-
          She came second in a contest once, and never got over it. The cup is the Engine’s key: if everyone
          holds it together, the Engine bursts into confetti. Fill the countdown on each miss or giving in,
          and empty a step when someone helps a friend.
        withoutFighting: >-
          Share the cup, run the Engine backwards, or award the prize to Oops-3. Or to Darth Velvet, who has
          never won anything.
        villains:
          - name: Darth Velvet
            ends: >-
              With three conditions, or when the Engine bursts, she flees down a trapdoor, leaving her cloak.
              Given the cup, she sniffs, says thank you and goes home.
          - name: Cloak Droids
            ends: They give up when she goes. Their arms were tired anyway.
        moveOn: >-
          When the Engine stops, or the countdown is full. Let friends counsel anyone Tempted. Then pick the
          ending that fits.
        steps:
          - ask: Her droids run round you with the cloak. They are wrapping you up!
            against: Cloak Droids
            tries:
              - say: Cut your way out
                how: fight
                works: Snip, snap! {hero} leaves droids and velvet all over the floor.
                but: There is fluff in everything.
                miss: '{hero} gets lost in the lining.'
              - say: Ask if their arms are tired
                how: talk
                works: “Ever so,” they tell {hero}. Several of them put the cloak down.
                but: They put it down on {hero}.
                miss: “We have no arms. Just pegs.”
              - say: Whistle for Titch
                if: you let Titch play
                works: '{hero} whistles. A tiny stool gallops in, and trips up a whole row!'
              - say: Whisper to the echo
                if: you made friends with an echo
                works: “Home time!” whispers {hero}. The echo says it in Darth Velvet’s voice!
            warning: Tighter and tighter
            trouble: The trapdoor
            done: The droids drop the cloak, and go off to rub their shoulders.
          - ask: “Must I do everything myself?” She swishes towards you. Get that cup!
            against: Darth Velvet
            tries:
              - say: Duel with her
                how: fight
                works: Vumm! Kzzt! {hero} drives her back, step by step.
                but: But she is very good at this.
                miss: She yawns, and blocks it behind her back.
              - say: Stand on her cloak
                how: stunt
                works: '{hero} stamps. She stops with an “urk”.'
                but: Then she gives it a tug.
                miss: She whips it away, and {hero} does a somersault.
              - say: Find out why she is so cross
                how: sense
                works: '{hero} spots a tiny medal on her collar. It says “Second”.'
                but: She sees {hero} looking.
                miss: '{hero} thinks that her shoes may be too tight.'
            warning: Crackling fingers
            trouble: Purple lightning
            done: The cup flies out of her hand, and lands at your feet. It has a great many handles.
          - ask: >-
              The Engine is shaking. The cup is its key, and whoever takes it is the winner. What will you do?
            tries:
              - say: All hold the cup together
                works: '{hero} makes sure that everybody has a handle, even Oops-3. The Engine hiccups.'
              - say: Give Darth Velvet a handle
                how: talk
                at: Darth Velvet
                works: “You can win too,” says {hero}. She stares. Slowly, she puts out one finger.
                but: Her nails are very sharp.
                miss: “I do not SHARE,” she hisses.
                sets: Darth Velvet won too
              - say: Run the Engine backwards
                how: fix
                works: '{hero} swaps two pipes. It begins to suck the quarrels back in.'
                but: It sucks in a sleeve, too.
                miss: '{hero} makes it go faster.'
            warning: So many handles
            trouble: The Engine grumbles
            done: BANG! The Squabble Engine bursts into confetti.
          - if: Darth Velvet won too
            against: Darth Velvet
            done: “I won,” whispers Darth Velvet. “I have never won.” Her red blade goes out.
            exit: friend
          - unless: Darth Velvet won too
            against: Darth Velvet
            done: A ton of confetti lands on Darth Velvet. A small voice underneath says, “I give up.”
            exit: falls
        late: DING! The Engine is full. A purple cloud rolls out across the stars.
        question: How did it end?
        ways:
          - { to: the-great-grumble, if: late }
          - { to: joint-first, if: Darth Velvet won too }
          - { to: the-greatest-team }
        cues:
          - { kind: threat, name: Darth Velvet, rank: major, nature: sith }
          - { kind: threat, name: Cloak Droids, rank: minion, nature: droid, count: 10 }
          - { kind: countdown, name: The Squabble Engine is full, size: 5 }
          - kind: soft
            label: Crackling fingers
            move: Hurt them
            text: Darth Velvet peels off one glove. Purple sparks crackle between her fingers.
          - kind: soft
            label: So many handles
            move: Offer an opportunity
            text: That is odd. The golden cup has a handle for every one of you.
          - kind: soft
            label: Tighter and tighter
            text: The cloak is up to your knees, and tightening.
          - kind: hard
            label: Purple lightning
            move: Hurt them
            text: ZAP! Purple lightning makes your teeth buzz and your boots smoke.
          - kind: hard
            label: The trapdoor
            move: Separate them
            text: “You are out of the contest, darling.” The floor opens, and down you go!
          - kind: hard
            label: The Engine grumbles
            move: Make them pay
            text: A purple cloud puffs over you, and everything seems SO unfair.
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

      - id: the-greatest-team
        title: The Greatest Team
        backdrop: temple
        mood: { time: dawn }
        ending: won
        memories:
          - if: Oops-3 likes you
            text: Oops-3 gets a new job, at real parties.
          - if: resisted
            text: 'Underneath, in small letters, it says: “And well done for saying no.”'
        read: >-
          The lost heroes are waiting with your ship. Darth Velvet is taken off to the Jedi Council, still
          picking confetti out of her ears. You look at the golden cup. The words on it have changed. Now they
          say: THE GREATEST TEAM IN THE GALAXY.
        cues:
          - { kind: treasure, name: The golden cup }
          - { kind: the-end }

      - id: joint-first
        title: Joint First
        backdrop: temple
        mood: { weather: sparkles }
        ending: won
        memories:
          - if: Oops-3 likes you
            text: “Welcome to the party!” says Oops-3. “I meant party! I really did!”
          - if: gave in
            text: She takes the Jedi aside. “The Dark Side is not worth it, darling. Trust me.”
        read: >-
          It turns into a real party after all. Darth Velvet cuts up her cloak, and makes everybody a rosette
          that says FIRST. She says that you had better keep the cup, and that she might visit it on Tuesdays.
        cues:
          - { kind: treasure, name: The golden cup }
          - { kind: the-end }

      - id: the-great-grumble
        title: The Great Grumble
        backdrop: desert
        mood: { time: dusk }
        ending: lost
        memories:
          - if: Oops-3 likes you
            text: Oops-3 says that you were the greatest anyway. She cannot tell fibs.
        read: >-
          Darth Velvet sweeps away with the cup, and for one whole day everyone in the galaxy is grumpy.
          Everyone, that is, except you. You share your sandwiches with the lost heroes. They share with
          somebody else. By bedtime, the grumble has worn right off. She will be furious.
        cues:
          - { kind: the-end }
