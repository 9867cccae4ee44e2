import type { Script } from './script.testkit.ts';

/** Every event of the MC's own adventures, and of a vote, in any game. */
export function branchAndVote(table: Script): void {
  const { paper } = table;
  const adventure = 'picnic';
  table.mc({ type: 'write-adventure', adventure, title: 'The picnic' });
  table.mc({ type: 'write-scene', adventure, scene: 'lake', title: 'Ambush', secret: 'The swan did it' });
  table.mc({ type: 'write-scene', adventure, scene: 'fork', title: 'The fork', ways: [{ to: 'lake' }] });
  table.mc({ type: 'move-scene', adventure, scene: 'fork', to: 0 });
  table.mc({ type: 'delete-scene', adventure, scene: 'lake' });
  table.mc({ type: 'restore-deleted', deleted: Object.keys(paper.state.table.bin)[0] });
  const vote = { type: 'call-vote', options: [{ label: 'The lake' }, { label: 'The mountain' }] };
  table.mc(vote);
  table.mc({ type: 'cancel-vote' });
  table.mc(vote);
  table.offered('Ana', 'vote');
  table.offered('Ben', 'vote', { option: 1 });
  table.offered('Ana', 'vote');
  table.offered('MC', 'close-vote');
  table.mc({ type: 'set-scene', title: 'The mountain' });
  table.mc({ type: 'delete-adventure', adventure });
}
