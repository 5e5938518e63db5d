// node serve.mjs PEER PORT
const [peer, port] = process.argv.slice(2);
const { listen } = await import(`./${peer}.mjs`);
await listen(Number(port));
console.log(`Listening at http://127.0.0.1:${port}`);
