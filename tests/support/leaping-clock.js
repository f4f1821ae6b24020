// Loaded into a server before its own code. Its clock leaps by as many milliseconds as are written to its stdin.

const realNow = performance.now.bind(performance);
let leapt = 0;
performance.now = () => realNow() + leapt;
process.stdin.on('data', (text) => {
  leapt += Number(text);
});
process.stdin.unref?.();
