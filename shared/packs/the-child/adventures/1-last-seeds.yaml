# yaml-language-server: $schema=../../pack.schema.json
name: The Last Seeds
game: the-child
by: Cantina
adventures:
  - id: last-seeds
    title: The Last Seeds
    pitch: A mystery. The town’s only tin of seeds is gone, and everyone thinks that you took it.
    minutes: 45
    crawl: >-
      The old world broke long ago. In the town of Kettle, people live in buses and grow beans in bathtubs.


      The rain comes once a year, and it is coming tonight. Whatever is not planted by then will never grow.


      But this morning the shelf is bare. Someone has taken the seed tin…
    scenes:
      - id: bare-shelf
        title: The Bare Shelf
        backdrop: camp
        read: >-
          All of Kettle is crowded round the store bus. Warden Brack points at the dust under the window.
          “Small footprints,” he says, and every head turns towards you. Only Auntie Fen, the cook, looks
          somewhere else. She is twisting her apron into a rope. What do you do?
        secret: >-
          Auntie Fen saw a little girl called Moth run off with the tin, towards the old glass factory. She
          has been secretly feeding Moth, and is afraid to say so. She tells anyone who asks in private,
          whatever the dice say.
        withoutFighting: >-
          Brack is frightened, not cruel. Promise to bring the tin back before the rain, and he opens the gate.
        tries:
          - say: It was not me! Let me prove it.
            then: Persuade. Brack gives them until the first raindrop.
          - say: Why does the cook look so worried?
            then: Read a Person. She knows who did it.
          - say: I think that Auntie Fen likes me.
            then: Linked. She would make a good Protector.
          - say: I put my foot in the footprint.
            then: No roll. It is too small, and has six toes drawn on the sole.
        villains:
          - name: Warden Brack
            ends: He backs down if anyone stands up for the accused.
        moveOn: When they know about the factory, or after 10 minutes.
        stays: [Warden Brack, Auntie Fen]
        cues:
          - kind: npc
            name: Warden Brack
            about: Keeps the keys, and has not slept
            armour: 1
          - kind: npc
            name: Auntie Fen
            about: The cook, who smells of onions
          - kind: countdown
            name: The rain arrives
            size: 6
          - kind: soft
            label: The crowd mutters
            move: Let word spread
            text: Someone at the back says, “I never did trust that one.”
          - kind: hard
            label: Turn out your pockets
            move: Take their things
            text: Brack searches you, and keeps what he finds until the tin is back.

      - id: toll-bridge
        title: The Bridge of Doors
        backdrop: crossing
        mood: { weather: sand }
        read: >-
          The footprints cross the dunes to a deep, dry river. Someone has built a bridge out of old front
          doors, with the knockers still on. In the middle, in an armchair, sits a huge boy with a saucepan on
          his head. “Toll,” he says. “One barter each.” Behind you, the sky is turning purple. What do you do?
        secret: >-
          King Colander is twelve, and lonely. He let Moth cross for nothing, because she was crying. The red
          door is rotten. Tick the rain once here, and again whenever they take the slow way.
        withoutFighting: >-
          Pay him, invite him to supper, or climb along underneath. Nobody has ever asked him to come too.
        tries:
          - say: I climb under the bridge.
            then: Act Under Fire. The letterboxes make good handholds.
          - say: Is the bridge safe?
            then: Read a Situation. Watch out for the red door.
          - say: Move, or else!
            then: Threaten. He has never had a real fight, and does not want one.
          - say: Do you want to come with us?
            then: No roll. He goes pink, and brings the armchair.
        villains:
          - name: King Colander
            ends: He gives up as soon as he is hurt, or his saucepan comes off.
        moveOn: When everyone is across, or after 10 minutes. King Colander tags along, unless you leave him behind.
        cues:
          - { kind: countdown, name: The rain arrives, size: 6 }
          - kind: npc
            name: King Colander
            about: Rules a bridge, and has no subjects
            armour: 1
          - kind: soft
            label: The red door creaks
            move: Show trouble coming
            text: The red door sags, and one hinge pings off into the dark.
          - kind: hard
            label: The door swings open
            move: Put someone in a spot
            text: The door opens under you, and you are dangling from the handle!
          - kind: hard
            label: The toll goes up
            move: Make them pay
            text: King Colander shakes you upside down until something falls out.

      - id: glass-garden
        title: The Glass Garden
        backdrop: glasshouse
        read: >-
          Inside the factory it is warm and green. A tall, rusty machine is watering hundreds of pots, one
          drip at a time. Most of them hold only weeds. On its shoulder sits a tiny girl, hugging the seed
          tin. “You can’t have it,” she says. “He has waited forty years for something to plant.” The machine
          turns its lamp on you. What do you do?
        secret: >-
          The Gardener raised Moth, and it is winding down for want of real work. It can make one seed into a
          hundred, but only if someone mends its roof tank to catch tonight’s rain. Kettle has the tools. They
          need each other. Tick the rain on each miss.
        withoutFighting: >-
          Share the seeds, mend the tank, or ask the Gardener to come and live in Kettle. Say yes to any fair
          plan.
        tries:
          - say: What if we each have half?
            then: Persuade. Moth wants a promise that the Gardener will not be scrapped.
          - say: I listen to the machine hum.
            then: Open Your Mind. It is dreaming of a field of beans, with children in it.
          - say: I grab the tin!
            then: Seize by Force. The Gardener defends Moth with its hose.
          - say: I climb up and fix the tank.
            then: Act Under Fire. The wind is rising. A friend who Helps rolls Hx, for how well they know you.
        villains:
          - name: The Gardener
            ends: It stops at once if Moth asks, or if a plant is in danger.
        moveOn: When they have a deal or the tin, or after 15 minutes. If there is no deal, leave Moth and the Gardener behind.
        cues:
          - { kind: countdown, name: The rain arrives, size: 6 }
          - kind: npc
            name: Moth
            about: Six years old, and not letting go
          - kind: npc
            name: The Gardener
            about: An old machine that loves growing things
            armour: 2
          - kind: soft
            label: Thunder
            move: Show trouble far off
            text: Thunder rolls over Kettle. There is not long left.
          - kind: hard
            label: The hose
            move: Hurt them
            text: A jet of icy water bowls you into a stack of pots!
          - kind: hard
            label: Planted
            move: Capture someone
            text: The Gardener gently picks you up and plants you, waist deep.

      - id: first-rain
        title: The First Drop
        backdrop: camp
        mood: { weather: rain }
        read: >-
          You reach the gate as the first fat drop hits the dust. All of Kettle is waiting by the bathtubs.
          Warden Brack holds out his hand. “Well?” he says. “Who took it?” What do you tell him?
        secret: >-
          Any answer can work, but taking the blame leaves a debt, and naming Moth may lose her trust. If the
          rain clock is full, only half the beans take, so Kettle needs the Gardener. Ask whether anyone’s
          maturing condition has happened.
        withoutFighting: Nobody wants a fight. There is planting to do.
        tries:
          - say: Please do not punish her!
            then: Persuade. Brack wants to see the Gardener for himself.
          - say: It was me. Go easy on me.
            then: Show Some Mercy. He knows that it was not, and thinks better of them.
          - say: I start planting.
            then: No roll. One by one, everyone joins in.
        villains: []
        moveOn: When the seeds are in. Ask each player what their hero does in the rain.
        stays: [The rain arrives]
        cues:
          - { kind: countdown, name: The rain arrives, size: 6 }
          - kind: npc
            name: Warden Brack
            about: Keeps the keys, and has not slept
            armour: 1
          - kind: npc
            name: Auntie Fen
            about: The cook, who smells of onions
          - kind: soft
            label: Brack says sorry
            move: Offer an opportunity
            text: Brack takes off his hat. “I was wrong. How can I put it right?”
          - kind: action
            label: Supper and sleep (if anyone is hurt)
            as: rest
            intent: { type: heal, by: 2 }

      - id: green-shoots
        title: Green Shoots
        backdrop: camp
        mood: { time: dawn }
        read: >-
          Nine days later, someone bangs a saucepan before sunrise. Everyone tumbles out of the buses. In the
          nearest bathtub stands one tiny green hook. Then you see another, and another. Auntie Fen is crying
          into her apron. Warden Brack presses the empty tin into your hands. “For next year’s seeds,” he
          says. “You keep it.” What will you remember?
        secret: >-
          This is the ending, and nothing is rolled. Show what their choices made: who lives in Kettle now,
          and how many bathtubs are green. Ask each player for one moment when another hero surprised them.
        withoutFighting: Nobody wants a fight. There is breakfast to eat.
        tries:
          - say: I give the first bean a name.
            then: No roll. By noon it has a label, a fence and a guard.
          - say: I thank my friend.
            then: No roll. That friend may be the one who knows them better.
        villains: []
        moveOn: >-
          When everyone has spoken, tap The End. Each player then names a hero who knows them better, for +1
          Hx.
        cues:
          - kind: npc
            name: Warden Brack
            about: Keeps the keys, and has not slept
            armour: 1
          - kind: npc
            name: Auntie Fen
            about: The cook, who smells of onions
          - { kind: treasure, name: The seed tin }
