#!/usr/bin/env node
import { type Command, Option, program } from 'commander';
import { description, version } from '../../package.json';
import { MAX_FIRST_TO, MAX_PLAYERS, MAX_SEED, RULE_SET_NAMES, RULE_SETS } from '../game/index.ts';
import { EVENT_FORMATS, MAX_ENTRANTS, MIN_ENTRANTS, NO_SHOW_SECONDS, SEEDINGS } from '../net/events/index.ts';
import {
  DEFAULT_PORT,
  MAX_BOT_LEVEL,
  MAX_BOT_SPEED,
  MAX_SPECTATOR_DELAY,
  MIN_BOT_SPEED,
} from '../net/limits.ts';
import {
  browserFlag,
  clientFolder,
  decimal,
  filled,
  flag,
  playerSpec,
  proxies,
  publicAddress,
  serverUrl,
  serviceUrl,
  wholeNumber,
} from './flags.ts';

// Each command loads its own code, so that `verify` and `--help` do not wait for the server's.

const builtClient = new URL('../client', import.meta.url);
const [fileName, playerName, anId] = ['a file', 'a name', 'an id'].map(filled);
const redisUrl = serviceUrl('--redis', 'redis://127.0.0.1:6379', /^rediss?:\/\//);
const postgresUrl = serviceUrl(
  '--database',
  'postgres://user:password@127.0.0.1/stackglow',
  /^postgres(ql)?:\/\//,
);
const battleRules = RULE_SET_NAMES.filter((name) => RULE_SETS[name].attack);
const eventCommands = () => import('./events/commands.ts');
const operate = () => import('./operate.ts');

program
  .name('stackglow')
  .description(description)
  .version(version)
  .showSuggestionAfterError(false)
  .addOption(
    flag('--port <N>', 'the port to serve on; 0 takes a free one', wholeNumber(0, 65535), DEFAULT_PORT),
  )
  .addOption(
    flag(
      '--host <ADDR>',
      'the address to listen on (default: 127.0.0.1, or all with --lan)',
      filled('an address such as 192.168.1.20'),
    ),
  )
  .addOption(flag('--lan', 'let in guests from the local network, and announce the server there'))
  .addOption(
    flag(
      '--invite <ADDR>',
      'with --lan, the address or network adapter for the QR code (default: the likeliest)',
      filled("an address or an adapter's name"),
    ),
  )
  .addOption(
    flag(
      '--data <DIR>',
      "the folder of the SQLite database (default: in the user's data folder)",
      filled('a folder'),
    ),
  )
  .addOption(flag('--database <URL>', 'a Postgres database to use instead', postgresUrl))
  .addOption(flag('--redis <URL>', 'share rooms with the other processes that use this Redis', redisUrl))
  .addOption(flag('--public-address <ADDR>', 'where browsers reach this very process', publicAddress))
  .addOption(flag('--trust-proxy <ADDRS>', 'the proxies whose X-Forwarded-For is believed', proxies))
  .addOption(
    flag(
      '--events <WHO>',
      "who may create an event; `operator` asks for the operator's key",
      undefined,
      'anyone',
    ).choices(['anyone', 'operator', 'nobody']),
  )
  .addOption(
    flag('--drain <SECONDS>', 'how long SIGTERM waits for running rounds', wholeNumber(0, 86_400), 600),
  )
  .addOption(
    flag('--log-level <LEVEL>', 'what to log (default: info, or warn on a terminal)').choices([
      'debug',
      'info',
      'warn',
      'error',
      'silent',
    ]),
  )
  .action(async (options) =>
    (await import('./serve.ts')).serve({ ...options, clientDir: clientFolder(builtClient) }),
  );

// A flag wins over a variable, also where they name different kinds of database.
program.hook('preAction', () => {
  const [data, database] = ['data', 'database'].map((name) => program.getOptionValueSource(name));
  if (data === 'cli' && database === 'env') program.setOptionValue('database', undefined);
});

function windowCommand(name: 'kiosk' | 'open', help: string): Command {
  return program
    .command(name)
    .description(help)
    .argument('[BROWSER_FLAGS...]', 'more flags for the browser, after --', browserFlag, [])
    .addOption(flag('--server <URL>', 'use this server, and start none', serverUrl))
    .addOption(
      flag('--browser <PATH>', 'the browser (default: Chrome, Chromium or Edge)', filled('a program')),
    )
    .addOption(
      flag('--profile <DIR>', "the browser's data (default: beside the database)", filled('a folder')),
    )
    .addOption(flag('--options <QUERY>', "the link's options, such as 'lang=zh&quality=low'"))
    .addOption(
      flag(
        '--hang-timeout <SECONDS>',
        'how long the page or the server may be silent',
        wholeNumber(2, 3600),
        20,
      ),
    )
    .addHelpText('after', "\nIt takes the server's flags too, such as --port, --lan and --data.")
    .action(async (extraFlags, options) => {
      const flags = program.options.filter(({ envVar }) => envVar);
      const serverFlags = Object.fromEntries(
        flags.map((each) => [each.name(), program.opts()[each.attributeName()]]),
      );
      const { launch } = await import('./kiosk/launch.ts');
      await launch({ ...options, kiosk: name === 'kiosk', serverFlags, extraFlags });
    });
}

windowCommand(
  'kiosk',
  'run an arcade cabinet: a server and a fullscreen browser, each started again if it fails',
).option('--print-service', 'print a systemd unit that runs this very command, and start nothing');

windowCommand('open', 'play in a window of its own, with a server that lasts as long as the window');

program
  .command('verify')
  .description('replay a file and print its result as JSON')
  .argument('<FILE>', 'the replay', fileName)
  .action(async (file) => (await import('./verify.ts')).verify(file));

program
  .command('import')
  .description('read a TETR.IO replay and print the counts of its wells as JSON')
  .argument('<FILE>', 'the .ttrm or .ttr file', fileName)
  .option('--out <FILE>', 'write it as a Stackglow replay', fileName)
  .action(async (file, options) => (await import('./import.ts')).importFile(file, options));

program
  .command('review')
  .description('grade every move of a replay and print the review as JSON')
  .argument('<FILE>', 'a Stackglow replay, or a .ttrm or .ttr file', fileName)
  .action(async (file) => (await import('./review.ts')).review(file));

program
  .command('bots')
  .description('seat bots in a room, where they play round after round, or enter them in an event')
  .addOption(flag('--server <URL>', 'the server to play on', serverUrl).makeOptionMandatory())
  .addOption(
    flag('--room <CODE>', 'the room to join; without it, a public one is opened', filled('a join code')),
  )
  .addOption(
    flag('--event <KEY>', 'the event to enter, and to play to its end', filled("an event's key")).conflicts(
      'room',
    ),
  )
  .addOption(flag('--count <N>', 'how many bots (default: 2, or 1 with --tbp)', wholeNumber(1, MAX_ENTRANTS)))
  .addOption(flag('--level <1-10>', 'how well they play', wholeNumber(1, MAX_BOT_LEVEL), 5))
  .addOption(
    flag('--pps <N>', "pieces a second (default: the level's own)", decimal(MIN_BOT_SPEED, MAX_BOT_SPEED)),
  )
  .addOption(
    new Option('--tbp <COMMAND>', 'seat an outside bot that speaks the Tetris Bot Protocol').argParser(
      filled('a command'),
    ),
  )
  .action(async (options) => {
    if (options.event) return (await eventCommands()).enterBots(options);
    if (options.count > MAX_PLAYERS)
      throw new Error(`error: --count takes a whole number from 1 to ${MAX_PLAYERS} for a room`);
    return (await import('./bots.ts')).seatBots(options);
  });

program
  .command('event')
  .description('create a tournament, and print its links as JSON')
  .addOption(flag('--server <URL>', 'the server to hold it on', serverUrl).makeOptionMandatory())
  .option('--name <NAME>', 'its name', playerName)
  .addOption(new Option('--format <FORMAT>', 'the kind of bracket').choices(EVENT_FORMATS).default('single'))
  .option('--first <N>', 'the rounds that win a match (default: 2)', wholeNumber(1, MAX_FIRST_TO))
  .option('--final <N>', 'the rounds that win the final (default: one more)', wholeNumber(1, MAX_FIRST_TO))
  .option('--start-at <N>', 'start once so many are checked in', wholeNumber(MIN_ENTRANTS, MAX_ENTRANTS))
  .addOption(new Option('--seeding <KIND>', 'where seeds come from').choices(SEEDINGS).default('rating'))
  .addOption(new Option('--rules <NAME>', 'the rule set').choices(battleRules))
  .option(
    '--timer <SECONDS>',
    'how long a called player has to confirm (default: 120)',
    wholeNumber(NO_SHOW_SECONDS.min, NO_SHOW_SECONDS.max),
  )
  .option('--delay <SECONDS>', 'the spectator delay', wholeNumber(0, MAX_SPECTATOR_DELAY))
  .option('--names <FILE>', 'a list or a CSV file of entrants', fileName)
  .addOption(flag('--key <KEY>', "the operator's key, where the server asks for it", filled('a key')))
  .action(async (options) => console.log(JSON.stringify(await (await eventCommands()).openEvent(options))));

program
  .command('arena')
  .description('play two bots against each other, and print the result as JSON')
  .argument('<A>', 'level:1 to level:10, or tbp:COMMAND', playerSpec)
  .argument('<B>', 'its opponent', playerSpec)
  .option('--rounds <N>', 'how many rounds', wholeNumber(1, 100_000), 10)
  .addOption(new Option('--rules <NAME>', 'the rule set').choices(battleRules).default('modern'))
  .option('--think <MS>', "an outside bot's time for each piece", wholeNumber(0, 60_000), 50)
  .option('--seed <N>', 'the seed of the pieces', wholeNumber(0, MAX_SEED), 0)
  .action(async (a, b, options) => (await import('./arena/arena.ts')).arena([a, b], options));

program
  .command('find')
  .description('list the servers on the local network, and their rooms')
  .action(async () => (await import('./find.ts')).find());

function databaseCommand(name: string, help: string): Command {
  const note = '\nIt takes --data or --database, as the server does.';
  return program.command(name).description(help).addHelpText('after', note);
}

databaseCommand('key', "print the key to the operator's page")
  .option('--new', 'replace it, which signs everybody out')
  .action(async (options) => (await operate()).printKey({ ...program.opts(), ...options }));

databaseCommand('pair', 'print a code that pairs one cabinet, for ten minutes')
  .argument('<NAME>', 'what to call the cabinet', playerName)
  .action(async (name) => (await operate()).printPairingCode(name, program.opts()));

databaseCommand('backup', 'copy the database to a new SQLite file, also while a server runs')
  .argument('<FILE>', 'the file to make', fileName)
  .action(async (file) =>
    console.log(`Backed up ${await (await operate()).backup(file, program.opts())} rows to ${file}`),
  );

databaseCommand('restore', 'copy a backup into an empty database')
  .argument('<FILE>', 'the backup', fileName)
  .action(async (file) => (await operate()).restore(file, program.opts()));

databaseCommand('players', 'list the players who have a name, or one that looks like it')
  .argument('<NAME>', 'the name', playerName)
  .action(async (name) => (await operate()).listPlayers(name, program.opts()));

databaseCommand('remove', 'take an entry, a player or a name off the leaderboards, for good')
  .addOption(
    new Option('--entry <ID>', "a run, a match or a cabinet's game, by the id in its replay's link")
      .argParser(anId)
      .conflicts(['name', 'player']),
  )
  .addOption(
    new Option('--player <ID>', 'one player, by their id or that of a run; the player is then barred')
      .argParser(anId)
      .conflicts('name'),
  )
  .option('--name <NAME>', 'everyone who has this name, which is then barred', playerName)
  .action(async (options) =>
    console.log(JSON.stringify(await (await operate()).remove({ ...program.opts(), ...options }))),
  );

databaseCommand('remove-event', 'remove an event with its names, its logo and its replays')
  .argument('<KEY>', "the key in the event's links", filled("an event's key"))
  .action(async (key) => console.log(await (await operate()).dropEvent(key, program.opts())));

databaseCommand('allow', 'lift the bar on a name or a player')
  .argument('[NAME]', 'the name', playerName)
  .option('--player <ID>', 'the id that `remove --player` printed', anId)
  .action(async (name, options) =>
    console.log(await (await operate()).allow({ ...program.opts(), ...options, name })),
  );

// Node exits with 0 when nothing is left to wait for, even if a command has not finished.
process.exitCode = 1;
program.parseAsync().then(
  () => {
    process.exitCode = 0;
  },
  (error) => {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  },
);
