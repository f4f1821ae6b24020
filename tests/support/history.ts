/** Runs in a page that has not opened the game yet: stores records and replays as the first release did. */
export const storeFirstVersion = ({ records, replays = {} }) =>
  new Promise((done) => {
    const request = indexedDB.open('stackglow', 1);
    request.onupgradeneeded = () => {
      const db = request.result;
      const games = db.createObjectStore('games', { keyPath: 'id', autoIncrement: true });
      for (const record of JSON.parse(records)) games.add(record);
      const texts = db.createObjectStore('replays');
      for (const [id, text] of Object.entries(replays)) texts.add(text, Number(id));
      db.createObjectStore('sounds', { keyPath: 'name' });
      db.createObjectStore('damaged', { autoIncrement: true });
    };
    request.onsuccess = () => done(request.result.close());
  });
