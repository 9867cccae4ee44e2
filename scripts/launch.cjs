// What the three launchers run. It keeps to old syntax, so that an old Node gets as far as the message.
var childProcess = require('child_process');
var crypto = require('crypto');
var fs = require('fs');
var path = require('path');

var root = path.join(__dirname, '..');
var stamp = path.join(root, 'node_modules', '.cantina-installed');
var version = process.versions.node.split('.').map(Number);

function stop(message) {
  console.error(message);
  process.exit(1);
}

function npm(command) {
  // Through a shell, since npm is a batch file on Windows.
  return childProcess.spawnSync('npm ' + command, { cwd: root, stdio: 'inherit', shell: true }).status === 0;
}

if (!(
  version[0] > 22 ||
  (version[0] === 22 && version[1] >= 12) ||
  (version[0] === 20 && version[1] >= 19)
)) {
  stop(
    'Node.js ' +
      process.versions.node +
      ' is too old for Cantina. Get the LTS version from https://nodejs.org, then open this again.',
  );
}

// SQLite is built for one version of Node, so a new Node or a new release installs again.
var wanted = crypto
  .createHash('sha256')
  .update(process.versions.modules + process.platform + process.arch)
  .update(fs.readFileSync(path.join(root, 'package-lock.json')))
  .digest('hex');

if (!fs.existsSync(stamp) || fs.readFileSync(stamp, 'utf8') !== wanted) {
  console.log('Setting Cantina up. This happens once, needs the internet, and takes a few minutes.');
  if (!npm('ci --no-audit --no-fund'))
    stop('Cantina could not be set up. Check the internet connection, then open this again.');
  fs.writeFileSync(stamp, wanted);
}
if (!npm('run --silent build')) stop('Cantina could not be built. Download it afresh, then open this again.');

// Ctrl+C reaches the server too, which stops by itself.
process.on('SIGINT', function () {});
var args = [path.join(root, 'bin', 'cantina.js'), 'serve'].concat(process.argv.slice(2));
process.exit(childProcess.spawnSync(process.execPath, args, { stdio: 'inherit' }).status === 0 ? 0 : 1);
