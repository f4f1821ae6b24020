import { checksumsOf } from './checksums.ts';

const found = await fetch('recordings')
  .then((response) => response.json())
  .then(checksumsOf)
  .catch((error) => ({ error: String(error) }));
await fetch('checksums', { method: 'POST', body: JSON.stringify(found) });
