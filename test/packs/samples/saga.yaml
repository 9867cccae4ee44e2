name: Dock Hands
game: saga
heroes:
  - name: Tam
    about: Crane driver
    hp: 30
    reflex: 14
    fortitude: 13
    will: 12
    attacks: [{ name: Spanner, kind: melee, bonus: 1, damage: 1d8 }]
    skills: [{ name: Mechanics, bonus: 7 }]
foes:
  - { name: Crane Bot, look: droid, hp: 12, reflex: 11, fortitude: 15, will: 8 }
adventures:
  - title: Night Shift
    scenes:
      - title: The Dock
        read: The cranes move by themselves.
        cues:
          - { kind: fight, label: Crane bots, foes: [{ foe: Crane Bot, count: 2, band: Short }] }
          - { kind: reinforcements, label: More, text: More roll up., foe: Crane Bot }
          - { kind: soft, label: Creak, text: A chain creaks. }
          - { kind: hard, label: Crate, move: Hurt them, text: A crate drops., damage: 1d6 }
