name: Tinkers
game: the-child
playbooks:
  - { name: Tinker, moves: [Quick Hands, Listen In], picks: 2, readyHero: Bolt }
moves:
  - name: Quick Hands
    when: Always
    text: You are good under fire.
    perks: [{ kind: ongoing, moves: [Act Under Fire], value: +1 }]
  - name: Listen In
    when: Put an ear to the wall
    text: Roll Sharp, and hold what you hear.
    roll: Sharp
    aim: npc
    success:
      - { kind: hold, count: 2 }
      - kind: choose
        text: What does {hero} hear?
        choices:
          - { label: A name, effects: [{ kind: say, text: A name! }] }
          - { id: other, label: A plan, effects: [experience] }
    spends: [{ label: Ask, effects: [{ kind: question, text: What next? }] }]
adventures:
  - title: The Quiet Wall
    scenes:
      - title: The Wall
        read: It hums.
        cues:
          - { kind: npc, name: Mo, about: A mason, armour: 1 }
          - { kind: soft, label: Hum, text: It hums louder. }
          - { kind: hard, label: Brick, move: Hurt them, text: A brick falls. }
