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
          playing. Six Battle Droids are poking the tables, looking for someone. Under the nearest table, a
          small furry waiter is trembling so hard that the spoons rattle. He is holding Granny Ombo’s hat.
          What do you do?
        secret: >-
          The waiter, Pib, saw everything: Baron Snood took Granny to his factory beyond the jungle. Pib tells
          as soon as he feels safe, whatever the dice say. Play him with a squeak. The droids have forgotten
          what he looks like.
        withoutFighting: >-
          The droids believe almost anything. Send them the wrong way, or smuggle Pib out inside the big drum.
        tries:
          - say: I blast the droids!
            then: Fight the Clankers. Bits of droid land in the soup.
          - say: He went that way!
            then: Negotiate. They thank you and march into a cupboard.
          - say: I tell the waiter not to be scared.
            then: No roll. Kindness just works. Pib hugs your leg.
        villains:
          - name: Battle Droids
            ends: They run when only two are left, arguing about whose fault it was.
        moveOn: >-
          When Pib has told them about the factory, or after 8 minutes. He comes along, to give the hat back.
        cues:
          - { kind: threat, name: Battle Droids, rank: minion, nature: droid, count: 6 }
          - { kind: threat, name: Pib the waiter, rank: npc }
          - kind: soft
            label: The tablecloth lifts
            move: Show trouble coming
            text: A droid bends down and starts to lift Pib’s tablecloth.
          - kind: soft
            label: The pudding trolley
            move: Offer an opportunity
            text: A huge trolley of jelly is parked at the top of the ramp. Its brake looks loose.
          - kind: hard
            label: Lost in the custard
            move: Take their things
            text: Your weapon flies across the room and sinks into a vat of custard. Glop.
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
        read: >-
          The jungle drips and squawks. Ahead is a deep, misty canyon, and on the far side you can see the
          Baron’s chimneys. There is just one way across: a long, green, mossy bridge. The bridge goes up. The
          bridge goes down. The bridge is snoring! Behind you, metal feet are squelching closer. How will you
          get across?
        secret: >-
          The bridge is Mumbo, a gentle giant lizard who dozed off with her chin on one cliff and her tail on
          the other. A droid aerial is stuck between her toes. Pull it out and she is a friend for life.
          Anyone who falls lands in springy moss.
        withoutFighting: >-
          Tiptoe over, swing on the vines, or wake Mumbo politely. Once she likes you, she flicks the droids
          away with her tail.
        tries:
          - say: I swing across on a vine!
            then: Pull a Stunt. Ask to hear their jungle yell.
          - say: Is the bridge all right?
            then: Read a Person. Her foot hurts. Point out the aerial.
          - say: I pull the thing out of her toe.
            then: No roll. She sighs happily and licks you from boots to hair.
        villains:
          - name: Super Battle Droids
            ends: They are scared of heights, and give up once everyone is across.
        moveOn: >-
          When everyone is across, or after 8 minutes. Mumbo fishes out anyone who fell.
        stays: [Mumbo the bridge]
        cues:
          - { kind: threat, name: Mumbo the bridge, rank: npc }
          - { kind: threat, name: Super Battle Droids, rank: minor, nature: droid, count: 3 }
          - kind: soft
            label: A tickly nose
            move: Show trouble coming
            text: The bridge’s nose twitches. “Aah… aaah…”
          - kind: soft
            label: Rolling over
            move: Put someone in a spot
            text: The bridge mumbles in her sleep, and slowly begins to roll over.
          - kind: hard
            label: The sneeze
            move: Separate them
            text: “CHOO!” You sail through the air and land in a treetop, far from your friends.
          - kind: hard
            label: Prickly landing
            move: Hurt them
            text: You slip, and sit down hard on the prickliest plant in the jungle.
          - kind: temptation
            label: Make her obey
            text: She is only a beast. Squeeze her sore foot, and she will do whatever you say.
          - kind: rest
            label: Catch your breath

      - id: dumpling-factory
        title: The Dumpling Factory
        backdrop: factory
        mood: { weather: embers }
        read: >-
          The factory should be making tanks. Instead, dumplings as big as sofas rumble along the belts, while
          droids poke them and wait for the bang. High above, a cage swings from a crane. “Coo-ee!” calls
          Granny Ombo. “Did you wipe your feet?” Then the crane starts moving her towards the Baron’s ship.
          What do you do?
        secret: >-
          Granny has put in a hundred times too much yeast, on purpose: the dough is still rising. The crane’s
          password is “password”. Fill one step of the countdown on each miss. If it fills, she is carried to
          the hangar and they can free her there.
        withoutFighting: >-
          Ride the belt inside a dumpling, stop the crane from its computer, or pretend to be the kitchen
          inspectors.
        tries:
          - say: I stop the crane!
            then: Fix Something. The cage comes down with a ding.
          - say: I bounce off a dumpling!
            then: Pull a Stunt. Boing, right up to the cage.
          - say: I taste one.
            then: No roll. It is the best thing you have ever eaten. Ask what it tastes of.
        villains:
          - name: Battle Droids
            ends: They put their hands up if Granny is free and gives them a look.
          - name: Droideka
            ends: One good hit stops it. So does rolling into the dough.
        moveOn: >-
          When Granny is free or the countdown fills, or after 12 minutes. Granny comes along.
        stays: [The cage reaches the hangar]
        cues:
          - { kind: threat, name: Granny Ombo, rank: npc }
          - { kind: threat, name: Battle Droids, rank: minion, nature: droid, count: 12 }
          - { kind: countdown, name: The cage reaches the hangar, size: 4 }
          - kind: soft
            label: The dough is rising
            move: Show trouble far off
            text: At the back of the factory, a giant pot groans. Its lid is lifting.
          - kind: soft
            label: Something rolls
            move: Clankers arrive
            text: One of those dumplings is made of metal, and it is rolling your way.
          - kind: ambush
            label: Not a dumpling
            name: Droideka
            rank: moderate
            nature: droid
            text: The metal dumpling unfolds. It is a Droideka, covered in flour!
          - kind: hard
            label: Wrapped in pastry
            move: Capture someone
            text: A robot arm scoops you up, wraps you in pastry and pops you on a shelf.
          - kind: temptation
            label: Smash it all
            text: They put a granny in a cage. Get angry. Get really angry, and tear this place apart.
          - kind: first-aid
            label: Granny’s soup

      - id: baron-snood
        title: Dinner with the Baron
        backdrop: hangar
        mood: { time: dusk }
        read: >-
          A wave of dough bursts through the doors behind you and oozes across the hangar. There is one ship
          left. In front of it stands Baron Snood, in a stomping metal suit with a very tall hat. “Nobody
          leaves until I have the secret ingredient!” he shouts. His tummy gives an enormous rumble. What do
          you do?
        secret: >-
          The secret ingredient is someone to share it with. The Baron has eaten alone for twenty years. Fill
          the countdown on each miss: when it is full, the dough squeezes everyone safely out through the
          roof, ship and all. End at the fleet’s great dinner, and ask each hero what they order.
        withoutFighting: >-
          Invite him to dinner: nobody ever has. Or unplug his suit, or slip aboard between its legs.
        tries:
          - say: I chop the legs off his suit!
            then: Fight the Clankers. He is a major threat, so each hit gives him a condition.
          - say: Do you want to eat with us?
            then: Negotiate. His lip wobbles. “Is there pudding?”
          - say: I fly us out of here!
            then: Pull a Stunt. The ship pops out of the dough like a cork.
        villains:
          - name: Baron Snood
            ends: >-
              With two conditions, his suit falls apart and he flees in his hat, which is an escape pod. He
              gives up at once if he agrees to dinner.
        moveOn: >-
          When Granny is aboard and the Baron has fled or made friends. Tell the dinner, where she gives them her
          recipe book. Then tap The End.
        cues:
          - { kind: threat, name: Granny Ombo, rank: npc }
          - { kind: threat, name: Baron Snood, rank: major }
          - { kind: ship, name: The Gravy Boat, aboard: false }
          - kind: ship
            label: Everyone boards the Gravy Boat
            name: The Gravy Boat
            later: true
          - { kind: countdown, name: The dough fills the hangar, size: 4 }
          - kind: soft
            label: A giant foot
            move: Put someone in a spot
            text: The Baron lifts one huge metal foot. Its shadow falls over you.
          - kind: soft
            label: A table for one
            move: Offer an opportunity
            text: Inside his suit you spot a tiny table, with one plate and one spoon. He looks lonely.
          - kind: hard
            label: The giant whisk
            move: Hurt them
            text: A giant whisk pops out of the suit and spins you into the wall!
          - kind: hard
            label: Gummed up
            move: Turn their gear against them
            text: Splat! Sticky dough gums up your weapons.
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
          - { kind: treasure, name: Granny’s recipe book }
          - { kind: the-end }
