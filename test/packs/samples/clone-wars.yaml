name: Marsh Wardens 🐸
id: wardens
game: clone-wars
by: Ellie
about: 'Odd corners: empty lists, numbers as names and every sort of cue.'
playbooks:
  - name: Warden
    scores: { agility: 1, charisma: 0, fighting: 2, technical: 1 }
    fixedMoves: [Mud Sense]
    moves: ['007', Heavy]
    picks: 1
    bonds: []
    readyHero: Puddle
moves:
  - name: Mud Sense
    effects: [{ kind: bonus, for: Fix Something, value: +1 }]
  - name: '007'
    text: 'Sneak past: nobody looks twice.'
    effects: [{ kind: may-roll, ability: Agility, for: Negotiate, notOn: [] }]
  - { name: Болото, text: You know the marsh., playbooks: [Jedi] }
threats:
  - { name: Bog Droids, rank: minor, nature: droid, count: 1d6+1 }
mcMoves:
  - { name: Sink, soft: The ground wobbles., hard: In you go!, like: Capture someone }
inducements:
  - { name: Dry socks, text: Warm and dry for ever., reward: none }
looks:
  - { name: Puddle, body: blob, colour: '#33aa66' }
adventures:
  - title: The Lost Boot
    scenes:
      - title: The Edge
        read: A boot floats by.
        mood: { time: dusk }
        cues:
          - { kind: threat, name: Bog Droids, rank: minor, count: 2d6 }
          - { kind: ship, name: The Raft }
          - { kind: soft, label: Wobble, move: Sink, text: It wobbles. }
          - { kind: hard, label: Splash, text: Splash! }
          - { kind: ambush, label: Reeds, name: Eel, rank: major, text: An eel! }
          - { kind: temptation, label: Socks, text: Take them., whispered: true }
          - { kind: rest, label: Tea (hot) }
          - first-aid
          - { kind: countdown, name: The tide, size: 6 }
          - { kind: treasure, name: The boot, for: hero }
          - {
              kind: action,
              label: Mend,
              as: rest,
              intent: { type: correct-hero, hero: $hero, conditions: [] },
            }
          - the-end
