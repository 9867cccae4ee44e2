# yaml-language-server: $schema=../../pack.schema.json
name: The Secret Recipe
game: clone-wars
by: Cantina
adventures:
  - id: secret-recipe
    title: The Secret Recipe
    pitch: >-
      A rescue. The droids have kidnapped the fleet’s cook by mistake. Best for your very first game.
    minutes: 45
    crawl: >-
      Disaster! Granny Ombo, the best cook in the Republic fleet, has been snatched by droids.


      Their spies heard that she has a secret recipe “strong enough to flatten an army”. They think it is a
      weapon. It is a dumpling.


      Now ten thousand clones are going without their dinner, and only a few brave heroes can bring her home…
    scenes:
      - id: wobbly-moon
        title: The Wobbly Moon
        backdrop: cantina
        read: >-
          A trail of flour leads you into the Wobbly Moon, the stickiest café in the galaxy. The band stops
          playing. Battle Droids are poking the tables, looking for someone. Under the nearest table, a small
          furry waiter is trembling so hard that the spoons rattle. He is holding Granny Ombo’s hat.
        secret: >-
          The waiter, Pib, saw everything: Baron Snood took Granny to his factory beyond the jungle. Pib tells
          as soon as he feels safe, whatever the dice say. Play him with a squeak. The droids have forgotten
          what he looks like.
        withoutFighting: >-
          The droids believe almost anything. Send them the wrong way, or smuggle Pib out inside the big drum.
        villains:
          - name: Battle Droids
            ends: They run when only two are left, arguing about whose fault it was.
        moveOn: >-
          When Pib has told them about the factory, or after 8 minutes. He comes along, to give the hat back.
        steps:
          - ask: The droids are getting close to the waiter’s table. How will you get rid of them?
            against: Battle Droids
            tries:
              - say: Blast the droids
                how: fight
                works: '{hero} lets fly. Bits of droid land in the soup!'
                but: But so does a lot of the ceiling.
                miss: '{hero} misses, and blasts a trifle.'
              - say: Shout “He went that way!”
                how: talk
                works: “Thank you!” say the nearest droids, and walk into the wall.
                but: But one of them stops to ask your name.
                miss: “Which way?” ask the droids. {hero} points both ways at once.
              - say: Ride the pudding trolley
                how: stunt
                works: '{hero} zooms down the ramp on a ton of jelly. Droids dive for cover.'
                but: But the trolley has no brakes.
                miss: The trolley goes. {hero} stays behind.
            warning: The tablecloth lifts
            trouble: Lost in the custard
            done: “This café is too sticky!” wail the droids, and they squelch out of the door.
          - ask: >-
              The waiter is called Pib. He saw everything, but he is too scared to speak. How will you cheer
              him up?
            tries:
              - say: Give him a hug
                at: Pib the waiter
                works: Pib hugs {hero} back. He is as warm as toast.
                sets: you hugged Pib
              - say: Tell him a joke
                how: talk
                at: Pib the waiter
                works: “What do droids eat? Microchips!” says {hero}. Pib giggles.
                but: But he giggles so hard that the lamp falls down.
                miss: '{hero} forgets the end of the joke.'
              - say: Work out what he needs
                how: sense
                at: Pib the waiter
                works: '{hero} sees it at once, and fetches him a hot chocolate.'
                but: But most of it goes on the floor.
                miss: '{hero} offers him a pickle. It was not a pickle that he needed.'
            warning: Into the big drum
            trouble: The pancake pile
            done: “Baron Snood took her!” squeaks Pib. “To his factory, past the jungle. I will show you!”
          - ask: Clang! The café’s shutters slam down. Someone has locked you in! How will you get out?
            tries:
              - say: Pick the lock with a fork
                how: fix
                works: '{hero} jiggles the fork. Click goes one of the bolts!'
                but: But the fork is ruined, and so is a knuckle.
                miss: The lock eats the fork, and burps.
              - say: Swing from the lamp
                how: stunt
                works: '{hero} swings feet first into the shutter, and makes a fine dent.'
                but: But the lamp comes too.
                miss: '{hero} swings round and round, and comes down dizzy.'
              - say: Get the customers to push
                how: talk
                works: “One, two, HEAVE!” shouts {hero}. Twenty tentacles heave.
                but: But they all heave on top of {hero}.
                miss: The customers are busy. It is pudding time.
            warning: The soup is rising
            trouble: Washed away
            done: The shutter pops off, and you tumble into the street. There are two ways to the factory.
        question: How will you get to the factory?
        ways:
          - { label: Through the jungle, to: snoring-bridge }
          - { label: Down the gravy pipes, to: gravy-pipes }
        cues:
          - { kind: threat, name: Battle Droids, rank: minion, nature: droid, count: 10 }
          - { kind: threat, name: Pib the waiter, rank: npc }
          - kind: soft
            label: The tablecloth lifts
            move: Show trouble coming
            text: A droid bends down and starts to lift Pib’s tablecloth.
          - kind: soft
            label: The pudding trolley
            move: Offer an opportunity
            text: A huge trolley of jelly is parked at the top of the ramp. Its brake looks loose.
          - kind: soft
            label: Into the big drum
            text: Pib squeaks, and starts to climb into the big drum.
          - kind: soft
            label: The soup is rising
            text: The soup machine starts to overflow. It is up to your ankles.
          - kind: hard
            label: Lost in the custard
            move: Take their things
            text: Your weapon flies across the room and sinks into a vat of custard. Glop.
          - kind: hard
            label: The pancake pile
            move: Hurt them
            text: Pib bolts under a shelf, and a hundred plates land on your head.
          - kind: hard
            label: Washed away
            move: Separate them
            text: A wave of soup sweeps you off into the kitchen!
          - kind: ambush
            label: The band are droids
            name: Battle Droids
            rank: minion
            nature: droid
            count: 4
            text: The band pull off their wigs. They were droids all along!
          - kind: temptation
            label: Frighten him
            text: Being kind takes so long. Growl at the little waiter, and he will tell you everything.

      - id: snoring-bridge
        title: The Snoring Bridge
        backdrop: jungle
        mood: { time: day, weather: fog }
        sets: you met Mumbo
        read: >-
          The jungle drips and squawks. Ahead is a deep, misty canyon, and on the far side you can see the
          Baron’s chimneys. There is just one way across: a long, green, mossy bridge. The bridge goes up. The
          bridge goes down. The bridge is snoring! Behind you, metal feet are squelching closer.
        secret: >-
          The bridge is Mumbo, a gentle giant lizard who dozed off with her chin on one cliff and her tail on
          the other. A droid aerial is stuck between her toes. Pull it out and she is a friend for life.
          Anyone who falls lands in springy moss.
        withoutFighting: >-
          Tiptoe over, swing on the vines, or wake Mumbo politely. Once she likes you, she flicks the droids
          away with her tail.
        villains:
          - name: Super Battle Droids
            ends: They are scared of heights, and give up once everyone is across.
        moveOn: When everyone is across, or after 8 minutes. Mumbo fishes out anyone who fell.
        stays: [Mumbo the bridge]
        steps:
          - ask: Super Battle Droids crash out of the bushes. They must not wake the bridge!
            against: Super Battle Droids
            tries:
              - say: Bonk them very quietly
                how: fight
                works: '{hero} wraps a coconut in a sock. Bonk. Bonk. Shh.'
                but: But one lands on a squawky bird.
                miss: '{hero} tries to be quiet, and is so gentle that it only tickles.'
              - say: Lead them into the bog
                how: sneak
                works: '{hero} rustles a bush, and the droids stomp in up to their knees.'
                but: But the bog keeps a boot.
                miss: '{hero} finds the bog first.'
              - say: Tell them how deep it is
                how: talk
                works: “It is a VERY long way down,” says {hero}. Metal knees start to knock.
                but: But now {hero} has looked down too.
                miss: “We know,” say the droids. “We will throw you first.”
            warning: Rolling over
            trouble: Prickly landing
            done: The droids remember that they are scared of heights, and creep off home.
          - ask: >-
              The bridge is really a giant lizard called Mumbo. She is whimpering in her sleep. What is wrong?
            tries:
              - say: Find out where it hurts
                how: sense
                at: Mumbo the bridge
                works: '{hero} looks her over. There is a droid’s aerial stuck between her toes!'
                but: But her feet are terribly smelly.
                miss: '{hero} looks up her nose. It is not that.'
              - say: Sing her a soothing song
                how: talk
                at: Mumbo the bridge
                works: '{hero} sings, and Mumbo’s toes slowly uncurl.'
                but: But she hums along, and the whole canyon shakes.
                miss: '{hero} can only think of a marching song.'
              - say: Make some giant tweezers
                how: fix
                at: Mumbo the bridge
                works: '{hero} ties two trees together. Now for a good tug!'
                but: But one tree springs back.
                miss: The tweezers pinch the wrong toe.
            warning: A tickly nose
            trouble: The sneeze
            done: Out pops a bent aerial! Mumbo opens one eye, smiles, and licks you from boots to hair.
          - ask: Now to get across. Mumbo’s back is long, steep and very slippery.
            tries:
              - say: Swing across on a vine
                how: stunt
                works: “Ah-ee-ah-ee-aaah!” {hero} lands on the far side, and throws the vine back.
                but: But there was a wasps’ nest on it.
                miss: That was not a vine. That was a snake, and it is cross.
              - say: Slide down her tail
                how: stunt
                works: Wheee! {hero} polishes a perfect slide for everyone.
                but: But it ends in a thorn bush.
                miss: '{hero} slides the wrong way, all the way back.'
              - say: Ask her to hold still
                at: Mumbo the bridge
                works: “Of course, dear,” rumbles Mumbo, and holds her breath for {hero}.
            warning: Slippery moss
            trouble: Over the side
            done: Everyone is over! “Call if you need me,” yawns Mumbo.
        cues:
          - { kind: threat, name: Mumbo the bridge, rank: npc }
          - { kind: threat, name: Super Battle Droids, rank: minor, nature: droid, count: 5 }
          - kind: soft
            label: A tickly nose
            move: Show trouble coming
            text: The bridge’s nose twitches. “Aah… aaah…”
          - kind: soft
            label: Rolling over
            move: Put someone in a spot
            text: The bridge mumbles in her sleep, and slowly begins to roll over.
          - kind: soft
            label: Slippery moss
            text: The moss is starting to slide, with you on it.
          - kind: hard
            label: The sneeze
            move: Separate them
            text: “CHOO!” You sail through the air and land in a treetop, far from your friends.
          - kind: hard
            label: Prickly landing
            move: Hurt them
            text: You slip, and sit down hard on the prickliest plant in the jungle.
          - kind: hard
            label: Over the side
            move: Take their things
            text: You grab hold with both hands, and your weapon drops into the mist.
          - kind: temptation
            label: Make her obey
            text: She is only a beast. Squeeze her sore foot, and she will do whatever you say.
          - { kind: rest, label: Catch your breath }

      - id: gravy-pipes
        title: The Gravy Pipes
        backdrop: cave
        mood: { tint: gold }
        sets: you met Glug
        read: >-
          Pib lifts a lid in the street, and down you climb. A warm brown river glugs through the dark. It is
          gravy, and it runs all the way to the factory. There is a boat, of sorts: half of a giant pie.
          Something big and wobbly is blowing bubbles nearby.
        secret: >-
          The wobbly thing is Glug, a shy blob who is made of gravy. The Mop Droids keep trying to clean her
          up. Be kind, and she follows the heroes through the pipes.
        withoutFighting: Give the Mop Droids a bigger mess to chase, or paddle past in the dark.
        villains:
          - name: Mop Droids
            ends: They hurry off to any mess that is bigger than Glug.
        moveOn: When they have climbed out under the factory, or after 8 minutes.
        stays: [Glug]
        steps:
          - ask: >-
              Mop Droids have cornered a gravy blob called Glug. “MESS! MESS!” they shriek. Can you save her?
            against: Mop Droids
            tries:
              - say: Chop their mops off
                how: fight
                works: Swish! {hero} gives the droids a very short haircut.
                but: But wet mop flies everywhere.
                miss: '{hero} gets a mop in the face.'
              - say: Report a bigger mess
                how: talk
                works: “Someone has spilt jam upstairs!” says {hero}. The droids gasp.
                but: But they want to wipe {hero} first.
                miss: “ONE MESS AT A TIME,” say the droids.
              - say: Turn their soap up to full
                how: fix
                works: '{hero} flicks a switch, and the droids vanish in bubbles.'
                but: So does everybody else.
                miss: '{hero} turns on the polish, and now they are faster.'
            warning: The big sponge
            trouble: Scrubbed
            done: The Mop Droids skid off down a side pipe. “Blub you,” says Glug.
          - ask: You all climb into the pie. The gravy goes faster and faster. Rapids ahead!
            tries:
              - say: Steer with a giant spoon
                how: stunt
                works: '{hero} dodges left, right, and round a floating potato.'
                but: But the spoon bends.
                miss: '{hero} steers the pie in a neat circle.'
              - say: Patch the pie
                how: fix
                works: '{hero} plugs the holes with mashed potato.'
                but: But now the pie is rather heavy.
                miss: '{hero} gets peckish, and makes a new hole.'
              - say: Ask Glug to push
                at: Glug
                works: Glug grins at {hero}, and turns into a big, soft wave.
            warning: A soggy bottom
            trouble: Overboard
            done: You shoot out of the rapids, and bump gently into a ladder.
          - ask: 'At the top of the ladder is a hatch. It says: NO HEROES. How will you open it?'
            tries:
              - say: Grease the hinges
                how: fix
                works: '{hero} rubs in some gravy, and the hinges stop squeaking.'
                but: But now the ladder is greasy too.
                miss: '{hero} greases the handle, and cannot hold it.'
              - say: Say that you are plumbers
                how: talk
                works: “About time,” says the hatch, and undoes a bolt for {hero}.
                but: But it makes you fill in a form.
                miss: “Plumbers never come on the right day,” says the hatch.
              - say: Squeeze through the vent
                how: sneak
                works: '{hero} wriggles through, and finds a handle on the other side.'
                but: It was a very tight fit.
                miss: '{hero} gets stuck, with both legs waving.'
            warning: Flushing time
            trouble: Flushed
            done: The hatch swings open. “Blub if you need me,” says Glug.
        cues:
          - { kind: threat, name: Glug, rank: npc }
          - { kind: threat, name: Mop Droids, rank: minion, nature: droid, count: 10 }
          - kind: soft
            label: The big sponge
            text: Two droids wheel out a sponge as big as a bed.
          - kind: soft
            label: A soggy bottom
            text: The bottom of the pie is going soggy.
          - kind: soft
            label: Flushing time
            text: 'A sign lights up: PIPES WILL BE FLUSHED SHORTLY.'
          - kind: hard
            label: Scrubbed
            move: Hurt them
            text: Three mops decide that you are a stain, and scrub you raw!
          - kind: hard
            label: Overboard
            move: Separate them
            text: The pie hits a dumpling, and you fly off down a different pipe!
          - kind: hard
            label: Flushed
            move: Take their things
            text: Whoosh! A jet of gravy washes your weapon away.
          - kind: temptation
            label: Let her be mopped
            text: She is only gravy. Leave her to the mops, and get on with it.
          - { kind: rest, label: Lick your fingers }

      - id: dumpling-factory
        title: The Dumpling Factory
        backdrop: factory
        mood: { weather: embers }
        memories:
          - if: you met Mumbo
            text: You are still damp from Mumbo’s lick.
          - if: you met Glug
            text: You arrive smelling strongly of gravy.
        read: >-
          The factory should be making tanks. Instead, dumplings as big as sofas rumble along the belts, while
          droids poke them and wait for the bang. High above, a cage swings from a crane. “Coo-ee!” calls
          Granny Ombo. “Did you wipe your feet?” Then the crane starts moving her towards the Baron’s ship.
        secret: >-
          Granny has put in a hundred times too much yeast, on purpose: the dough is still rising. The crane’s
          password is “password”. Fill one step of the countdown on each miss. If it fills, she is carried to
          the hangar and they can free her there.
        withoutFighting: >-
          Ride the belt inside a dumpling, stop the crane from its computer, or pretend to be the kitchen
          inspectors.
        villains:
          - name: Battle Droids
            ends: They put their hands up if Granny is free and gives them a look.
          - name: Droideka
            ends: One good hit stops it. So does rolling into the dough.
        moveOn: When Granny is free or the countdown fills, or after 12 minutes. Granny comes along.
        stays: [The cage reaches the hangar]
        steps:
          - ask: The droids stand between you and the crane. How will you get by?
            against: Battle Droids
            tries:
              - say: Bowl a dumpling at them
                how: fight
                works: '{hero} gives a dumpling a mighty shove. Strike!'
                but: But it rolls back again.
                miss: The dumpling sticks to {hero}, and will not let go.
              - say: Hide inside a dumpling
                how: sneak
                works: '{hero} rides right past them, in the warm.'
                but: But a droid pokes it on the way.
                miss: '{hero} picks one that is going to the oven, and hops out fast.'
              - say: Be the kitchen inspector
                how: talk
                works: “Filthy hands!” says {hero}. Half of the droids go off to wash.
                but: But the rest want to see a badge.
                miss: “The inspector came yesterday,” say the droids. “We ate him. No, met him.”
            warning: The dough is rising
            trouble: Wrapped in pastry
            done: A whistle blows for tea break, and all of the droids march off.
          - ask: The cage is sliding away along the roof. Stop that crane!
            tries:
              - say: Guess the crane’s password
                how: fix
                works: '{hero} types “password”. The crane slows right down.'
                but: But it starts to play a very loud tune.
                miss: '{hero} types “dumpling”. The crane laughs.'
              - say: Bounce up off a dumpling
                how: stunt
                works: Boing! {hero} flies up, and jams a ladle in the wheels.
                but: But what goes up must come down.
                miss: Splot. That one was not cooked.
              - say: Ask Granny what to do
                at: Granny Ombo
                works: “Pull the red lever, dear.” {hero} pulls it, and sparks fly from the crane.
            warning: Faster and faster
            trouble: The swinging hook
            done: The crane groans and stops. Down comes the cage, with a ding!
          - ask: The cage has a great big lock, and Granny’s knitting is nearly finished. Get her out!
            tries:
              - say: Borrow a knitting needle
                how: fix
                works: '{hero} pokes it in the lock. Something goes click!'
                but: But Granny drops a stitch, and says a word.
                miss: '{hero} knits the lock a little hat.'
              - say: Butter the bars
                how: stunt
                works: '{hero} butters two bars, and stretches them wide.'
                but: Now {hero} is too buttery to hold anything.
                miss: '{hero} treads on the butter.'
              - say: Ask about the Baron
                how: talk
                at: Granny Ombo
                works: “He eats all alone, poor lamb,” Granny tells {hero}, as she wiggles a bar loose.
                but: But she talks for rather a long time.
                miss: “Not now, dear. I am counting stitches.”
                sets: you know he is lonely
            warning: The lid is off
            trouble: Stuck in the dough
            done: >-
              Granny steps out, and Pib gives her back her hat. “Now RUN, dears. I used far too much yeast!”
        late: >-
          Too late! The crane whisks the cage off to the hangar. “Follow me, dears!” calls Granny. “And run! I
          used far too much yeast!”
        cues:
          - { kind: threat, name: Granny Ombo, rank: npc }
          - { kind: threat, name: Battle Droids, rank: minion, nature: droid, count: 14 }
          - { kind: countdown, name: The cage reaches the hangar, size: 4 }
          - kind: soft
            label: The dough is rising
            move: Show trouble far off
            text: At the back of the factory, a giant pot groans. Its lid is lifting.
          - kind: soft
            label: Something rolls
            move: Clankers arrive
            text: One of those dumplings is made of metal, and it is rolling your way.
          - kind: soft
            label: Faster and faster
            text: The crane changes gear. Granny’s cage starts to swing.
          - kind: soft
            label: The lid is off
            text: BOOM! The lid flies off the giant pot. Dough is pouring out.
          - kind: hard
            label: Wrapped in pastry
            move: Capture someone
            text: A robot arm scoops you up, wraps you in pastry and pops you on a shelf.
          - kind: hard
            label: The swinging hook
            move: Hurt them
            text: The crane’s hook swings round, and bats you into a sack of flour.
          - kind: hard
            label: Stuck in the dough
            move: Take their things
            text: A blob of dough rolls by, and takes your weapon with it.
          - kind: ambush
            label: Not a dumpling
            name: Droideka
            rank: moderate
            nature: droid
            text: The metal dumpling unfolds. It is a Droideka, covered in flour!
          - kind: temptation
            label: Smash it all
            text: They put a granny in a cage. Get angry. Get really angry, and tear this place apart.
          - { kind: first-aid, label: Granny’s soup }

      - id: baron-snood
        title: Dinner with the Baron
        backdrop: hangar
        mood: { time: dusk }
        memories:
          - if: late
            text: The cage lands with a bump, and its door falls off. Out climbs Granny!
        read: >-
          A wave of dough bursts through the doors behind you and oozes across the hangar. There is one ship
          left. In front of it stands Baron Snood, in a stomping metal suit with a very tall hat. “Nobody
          leaves until I have the secret ingredient!” he shouts. His tummy gives an enormous rumble.
        secret: >-
          The secret ingredient is someone to share it with. The Baron has eaten alone for twenty years. Fill
          the countdown on each miss: when it is full, the dough squeezes everyone safely out through the
          roof.
        withoutFighting: 'Invite him to dinner: nobody ever has. Or unplug his suit, or slip aboard between its legs.'
        villains:
          - name: Baron Snood
            ends: >-
              With two conditions, his suit falls apart and he flees in his hat, which is an escape pod. He
              gives up at once if he agrees to dinner.
        moveOn: >-
          When the Baron has fled or made friends, or the countdown is full. Then pick the ending that fits.
        steps:
          - ask: Deal with the butlers, before they tidy you away!
            against: Butler Droids
            opens: The Baron’s butlers
            tries:
              - say: Throw their trays back
                how: fight
                works: '{hero} skims trays like flying saucers. Clang, clang, clang!'
                but: But one comes back like a boomerang.
                miss: A butler catches the tray, and offers {hero} a biscuit.
              - say: Order forty puddings
                how: talk
                works: “Very good,” say some of the butlers, and hurry off for {hero}.
                but: But they leave the bill.
                miss: “The kitchen is closed,” sniffs a butler.
              - say: Call for Mumbo
                if: you met Mumbo
                works: '{hero} whistles. A huge green tail comes through the window, and sweeps butlers away!'
              - say: Call for Glug
                if: you met Glug
                works: “Blub!” says {hero}. Glug gushes out of a drain, and the butlers go skating.
            warning: The silver cover
            trouble: Gummed up
            done: The butlers hand in their notice, all at once.
          - ask: STOMP! STOMP! Here comes the Baron himself. Can you stop that metal suit?
            against: Baron Snood
            tries:
              - say: Chop at the suit’s legs
                how: fight
                works: '{hero} hits a knee. Nuts and bolts spray everywhere!'
                but: But the other leg kicks.
                miss: '{hero} only polishes it a bit.'
              - say: Pull out his plug
                how: fix
                works: '{hero} finds a plug round the back, and yanks. The arms go floppy.'
                but: But it gives {hero} a shock.
                miss: '{hero} pulls a cord, and the suit plays a waltz.'
              - say: Make him tread in the dough
                how: stunt
                works: '{hero} dances about until, SPLOT, one big foot is stuck.'
                but: One small foot is stuck as well.
                miss: The Baron steps over the dough, and nearly on {hero}.
            warning: A giant foot
            trouble: The giant whisk
            done: >-
              The suit sits down with a hiss. The Baron peers out. “Just tell me the ingredient!” he wails.
          - ask: >-
              The dough is nearly at the ship, and the Baron is still in the way. What will you do about him?
            against: Baron Snood
            tries:
              - say: Invite him to dinner
                how: talk
                works: “Come and eat with us,” says {hero}. His lip wobbles. “Is there pudding?”
                but: But he cries all over everybody.
                miss: “It is a trick!” he sniffs. “Nobody ever invites ME.”
                sets: the Baron is invited
              - say: Knock his hat off
                how: fight
                works: Thwack! {hero} sends the tall hat spinning.
                but: But it was full of custard.
                miss: The hat ducks.
              - say: Slip Granny past him
                how: sneak
                works: '{hero} rolls Granny up the ramp in a barrel, while he looks the other way.'
                but: She is rather dizzy, though.
                miss: “I can see your hat, madam,” says the Baron.
            warning: A table for one
            trouble: The hat trick
            done: “Oh, you silly boy,” says Granny. “The secret ingredient is someone to share it with.”
          - if: the Baron is invited
            against: Baron Snood
            done: The Baron blows his nose. “Then… may I sit next to you?” You all pile aboard, and blast off!
            exit: friend
          - unless: the Baron is invited
            against: Baron Snood
            done: >-
              “SHARE? Never!” He jumps into his hat, which is an escape pod. You all pile aboard, and blast
              off!
            exit: flees
        late: The dough fills the whole hangar. It squeezes… and squeezes… and POP!
        question: How did it end?
        ways:
          - { to: the-biggest-dumpling, if: late }
          - { to: room-for-one-more, if: the Baron is invited }
          - { to: dinner-is-served }
        cues:
          - { kind: threat, name: Granny Ombo, rank: npc }
          - { kind: threat, name: Baron Snood, rank: major }
          - { kind: ship, name: The Gravy Boat, aboard: false }
          - { kind: countdown, name: The dough fills the hangar, size: 5 }
          - kind: soft
            label: A giant foot
            move: Put someone in a spot
            text: The Baron lifts one huge metal foot. Its shadow falls over you.
          - kind: soft
            label: A table for one
            move: Offer an opportunity
            text: Inside his suit you spot a tiny table, with one plate and one spoon. He looks lonely.
          - kind: soft
            label: The silver cover
            text: A butler creeps up behind you, with a dish cover as big as a tent.
          - kind: hard
            label: The giant whisk
            move: Hurt them
            text: A giant whisk pops out of the suit and spins you into the wall!
          - kind: hard
            label: Gummed up
            move: Turn their gear against them
            text: Splat! Sticky dough gums up your weapons.
          - kind: hard
            label: The hat trick
            move: Separate them
            text: A spring shoots out of the Baron’s hat, and pings you across the hangar!
          - kind: ambush
            label: The Baron’s butlers
            name: Butler Droids
            rank: minion
            nature: droid
            count: 8
            text: The Baron rings a bell. In march his butlers, armed with trays!
          - kind: temptation
            label: Leave him stuck
            text: He started all this. Push him into the dough and leave him there. He deserves it.
          - kind: ship
            label: Everyone boards the Gravy Boat
            name: The Gravy Boat
            later: true

      - id: dinner-is-served
        title: Dinner Is Served
        backdrop: cantina
        ending: won
        memories:
          - if: you hugged Pib
            text: Pib falls asleep on your lap.
          - if: resisted
            text: “I saw you say no to the Dark Side,” whispers Granny. “Have seconds.”
        read: >-
          Ten thousand clones bang their spoons as you bring Granny home. There are dumplings for everyone,
          and the biggest are for you. Granny gives you her own recipe book. Far away, in a very tall hat,
          someone is eating a cold sandwich.
        cues:
          - { kind: treasure, name: Granny’s recipe book }
          - { kind: the-end }

      - id: room-for-one-more
        title: Room for One More
        backdrop: cantina
        mood: { weather: sparkles }
        ending: won
        memories:
          - if: you know he is lonely
            text: “I told you that he was only lonely,” she says.
          - if: gave in
            text: She gives the Jedi an extra cuddle, to chase the cold away.
        read: >-
          Ten thousand clones shuffle up to make room for one more. The Baron takes a bite, looks round at
          everybody, and bursts into tears. “It tastes BETTER!” He promises to make only saucepans from now
          on. Granny gives you her own recipe book.
        cues:
          - { kind: treasure, name: Granny’s recipe book }
          - { kind: the-end }

      - id: the-biggest-dumpling
        title: The Biggest Dumpling
        backdrop: jungle
        mood: { time: dusk }
        ending: lost
        memories:
          - if: you hugged Pib
            text: Pib is already nibbling the door.
        read: >-
          You all shoot out of the roof like corks, and land in the soft jungle. The ship is lost in the
          dough, and the Baron has got away. It is a long walk home, and dinner will be very late. “Never
          mind, dears,” says Granny. “You came for me. And look!” The whole factory has baked into one golden
          dumpling.
        cues:
          - { kind: the-end }
