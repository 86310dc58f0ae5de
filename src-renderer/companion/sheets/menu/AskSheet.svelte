<script lang="ts">
  import AskReferee from '../../ask/AskReferee.svelte';
  import { useSession } from '../../session.svelte';

  const session = useSession();
</script>

<AskReferee screen={session.screen} onclose={session.close} />
