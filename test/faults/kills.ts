import { killUnderLoad } from './kills.testkit.ts';

const kills = Number(process.argv[2] ?? 200);
console.log(`${kills} kills lost and doubled none of ${await killUnderLoad(kills)} acknowledged actions.`);
