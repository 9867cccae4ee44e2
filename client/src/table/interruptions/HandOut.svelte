<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Addresses } from '@cantina/shared/protocol/messages.ts';
  import { ownAddress } from '../../connection/api.ts';
  import { reachOf } from '../../connection/reach.ts';
  import CopyLink from '../../ui/CopyLink.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Qr from '../../ui/Qr.svelte';

  interface Props {
    addresses: Addresses;
    hash: string;
    label: string;
    qr?: boolean;
    /** Off where that button is right there. */
    advise?: boolean;
    /** Under the link. */
    below?: Snippet;
    /** Beside the QR code. It is given the server's address. */
    children?: Snippet<[base: string]>;
  }

  const { addresses, hash, label, qr = false, advise = true, below, children }: Props = $props();
  const { base, from } = $derived(reachOf(addresses, ownAddress()));
</script>

<CopyLink link={base + hash} {label} />
{#if from !== 'anywhere'}
  <p class="row mixed">
    <span class="toned row"><Icon name="warning" /></span>
    <small>
      This link works only {from === 'machine' ? 'on this computer' : 'on this home’s network'}. {#if advise}For
        other homes, the host taps <b>Invite other homes</b> beside the invitation.{/if}
    </small>
  </p>
{/if}
{@render below?.()}
{#if qr}
  <div class="wrap beside"><Qr link={base + hash} />{@render children?.(base)}</div>
{/if}

<style>
  span {
    flex: none;
  }
  .beside {
    justify-content: center;
    gap: 14px;
  }
</style>
