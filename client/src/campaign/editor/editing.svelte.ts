import { SvelteMap } from 'svelte/reactivity';
import type { Id } from '@cantina/shared/engine/records.ts';
import { sceneWritten } from '@cantina/shared/table/adventures/copy.ts';
import type { OwnAdventure, OwnScene } from '@cantina/shared/table/adventures/state.ts';
import type { TableContext } from '../../table/context.svelte.ts';
import { recall, recallAll, remember } from '../../ui/storage.ts';
import { blankScene, freshId, isBlank, isWrittenAlike, tidied } from './scenes.ts';

function memoryOf({ live }: TableContext, adventure: Id): string {
  return `draft.${live?.held.table}.${live?.held.seat}.scene.${adventure}.`;
}

/** Whether this browser holds words for an adventure that the table does not have. */
export function hasUnsaved(context: TableContext, { id, scenes }: OwnAdventure): boolean {
  const isSaved = (draft: OwnScene): boolean => scenes.some((scene) => isWrittenAlike(tidied(draft), scene));
  return !recallAll<OwnScene>(memoryOf(context, id)).every(isSaved);
}

/**
 * One adventure as the MC has it: the table's scenes, with this browser's unsaved ones laid over them.
 * An unsaved scene keeps the version that it started from, so the server can tell that it is stale.
 */
export class Editing {
  readonly adventure: OwnAdventure | undefined;
  readonly scenes: readonly OwnScene[];
  private drafts = $state.raw<readonly OwnScene[]>([]);
  private readonly saving = new SvelteMap<Id, Promise<boolean>>();
  private readonly memory: string;

  constructor(
    private readonly context: TableContext,
    readonly id: Id,
  ) {
    this.memory = memoryOf(context, id);
    this.adventure = $derived(context.view.table.adventures[id]);
    this.scenes = $derived([
      ...(this.adventure?.scenes ?? []).map((scene) => this.draftOf(scene.id) ?? scene),
      ...this.drafts.filter((draft) => !this.savedAs(draft.id)),
    ]);
    this.drafts = recallAll<OwnScene>(this.memory);
    // A save that was on its way during a reload has landed since.
    for (const draft of this.drafts)
      if (isWrittenAlike(tidied(draft), this.savedAs(draft.id))) this.forget(draft.id);
  }

  savedAs(scene: Id): OwnScene | undefined {
    return this.adventure?.scenes.find(({ id }) => id === scene);
  }

  isUnsaved(scene: Id): boolean {
    return this.draftOf(scene) !== undefined;
  }

  /** It is new, and nothing has been written in it. */
  isEmpty(scene: Id): boolean {
    const draft = this.draftOf(scene);
    return draft?.version === 0 && isBlank(draft);
  }

  /** Another tab has changed or deleted it since this one began. */
  isStale(scene: Id): boolean {
    const draft = this.draftOf(scene);
    return (
      draft !== undefined && !this.saving.has(scene) && draft.version !== (this.savedAs(scene)?.version ?? 0)
    );
  }

  add(backdrop: Id): Id {
    const scene = blankScene(backdrop);
    this.drafts = [...this.drafts, scene];
    return scene.id;
  }

  change(scene: Id, change: Partial<OwnScene>): void {
    const old = this.scenes.find(({ id }) => id === scene);
    if (old) this.keep({ ...old, ...change });
  }

  forget(scene: Id): void {
    // What another tab has put there since is not this one's to remove.
    if (isWrittenAlike(recall(this.memory + scene, undefined), this.draftOf(scene)))
      remember(this.memory + scene, undefined);
    this.drafts = this.drafts.filter(({ id }) => id !== scene);
  }

  /** Resolves to whether the table now has it. If not, the words stay here. */
  async save(scene: Id): Promise<boolean> {
    while (this.saving.has(scene)) await this.saving.get(scene);
    const draft = this.draftOf(scene);
    if (!draft) return this.savedAs(scene) !== undefined;
    if (this.isEmpty(scene)) {
      this.forget(scene);
      return false;
    }
    const saved = this.send(draft).finally(() => this.saving.delete(scene));
    this.saving.set(scene, saved);
    return saved;
  }

  /** Settles a stale scene in favour of this tab: over the other version, or as a scene of its own. */
  insist(scene: Id, over: boolean): Id {
    const [draft, saved] = [this.draftOf(scene), this.savedAs(scene)];
    if (!draft) return scene;
    const mine =
      over && saved ? { ...draft, version: saved.version } : { ...draft, id: freshId(), version: 0 };
    this.forget(scene);
    this.keep(mine);
    void this.save(mine.id);
    return mine.id;
  }

  private draftOf(scene: Id): OwnScene | undefined {
    return this.drafts.find(({ id }) => id === scene);
  }

  private keep(draft: OwnScene): void {
    remember(this.memory + draft.id, draft);
    this.drafts = this.draftOf(draft.id)
      ? this.drafts.map((old) => (old.id === draft.id ? draft : old))
      : [...this.drafts, draft];
  }

  /** A way that has words and leads nowhere yet gets a new scene, next in the row. */
  private async send(typed: OwnScene): Promise<boolean> {
    const branches = (typed.ways ?? []).map(({ label = '', to }) =>
      !to && label.trim() ? blankScene(typed.backdrop, label) : undefined,
    );
    const ways = typed.ways?.map((way, at) => ({ ...way, to: branches[at]?.id ?? way.to }));
    const draft = { ...typed, ways };
    this.keep(draft);
    const made = branches.filter((branch) => branch !== undefined);
    made.forEach((branch) => this.keep(branch));

    if (!(await this.context.send(sceneWritten(this.id, tidied(draft), draft.version)))) return false;
    const now = this.draftOf(draft.id);
    if (now === draft) this.forget(draft.id);
    else if (now) this.keep({ ...now, version: draft.version + 1 });
    for (const branch of made.reverse()) {
      if (await this.context.send({ ...sceneWritten(this.id, branch), after: draft.id })) {
        if (this.draftOf(branch.id) === branch) this.forget(branch.id);
        else this.change(branch.id, { version: 1 });
      }
    }
    return true;
  }
}
