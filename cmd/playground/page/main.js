// Joins the controls to the engine, and shows what it makes.
import {element, makeControls} from './controls.js';
import {makeEasel} from './easel.js';
import {TileMap} from './map.js';
import {Mask} from './mask.js';
import {commandLine, inputs, loadAddress, saveAddress, state} from './state.js';

// carried are the options that mean the same to every command, and so outlast a change of command.
const carried = ['seed', 'sun', 'palette', 'ramps', 'shape', 'wet', 'moss', 'mix'];

const byID = id => document.getElementById(id);
const brush = () => ({ink: byID('ink').value, width: Number(byID('width').value)});
const putOnEasel = makeEasel(byID('easel'), byID('cursor'));
const map = new TileMap(byID('map'), brush);
const mask = new Mask(brush, bytes => setBytes('mask', 'mask.png', bytes));

const worker = new Worker('worker.js');
const answer = () => new Promise((resolve, reject) => {
  worker.onmessage = event => resolve(event.data);
  worker.onerror = event => {
    byID('message').textContent = `The engine has stopped (${event.message ?? 'it did not load'}). Reload the page, from a web server and not from a file.`;
    reject(event);
  };
});
const commands = await answer();
const command = () => commands.find(c => c.name === state.command);

let showControls, painting = false, drawing = false, stale = false, saving, urls = [];

function set(name, value) {
  if (value === '') state.options.delete(name); else state.options.set(name, value);
  if (name === 'mask' && value !== 'mask.png') painting = false;
  update();
}

function setBytes(option, name, bytes) {
  state.files.set(name, bytes);
  state.options.delete({palette: 'ramps', ramps: 'palette', mask: 'size'}[option]); // which the file would contradict
  set(option, name);
}

async function setFile(option, file) {
  if (!file) return;
  if (option === 'mask') painting = false;
  setBytes(option, file.name, new Uint8Array(await file.arrayBuffer()));
}

// update shows the state. While the engine works, changes gather into one more drawing.
async function update() {
  showControls();
  clearTimeout(saving);
  saving = setTimeout(saveAddress, 100); // browsers refuse a rush of new addresses
  stale = true;
  if (drawing) return;
  drawing = byID('view').ariaBusy = true;
  try {
    while (stale) {
      stale = false;
      const start = performance.now(), {name} = command();
      worker.postMessage({args: commandLine(command()), inputs: inputs()});
      const summary = await show(await answer(), name);
      byID('status').textContent = summary && `${summary}, in ${Math.round(performance.now() - start)} ms`;
    }
  } finally {
    drawing = byID('view').ariaBusy = false;
  }
}

// show puts a result on the page, and sums it up. After an error the last picture stays, but cannot be downloaded.
async function show({line, message, files}, commandName) {
  const oldURLs = urls, offered = message ? [] : [...files, ...inputs()];
  urls = offered.map(file => URL.createObjectURL(new Blob([file.bytes])));
  const pictures = await Promise.all(files.map(async (file, i) => {
    const img = element('img', {src: urls[i], alt: file.name});
    return (i === 0 ? !/\.gpl$/i.test(file.name) : /\.png$/i.test(file.name)) && img.decode().then(() => img, () => false);
  })).then(all => all.filter(Boolean));

  byID('line').textContent = line;
  byID('message').textContent = message;
  byID('downloads').replaceChildren(...offered.map((file, i) => element('a', {href: urls[i], download: file.name}, file.name)));
  const [first] = pictures, isSet = commandName === 'tileset';
  if (first) {
    if (isSet) map.load(first, files[1].bytes, files[2].bytes);
    byID('picture').replaceWith(Object.assign(isSet ? element('img') : first, {id: 'picture', hidden: isSet}));
    byID('map').hidden = !isSet;
    byID('extras').replaceChildren(...pictures.slice(isSet ? 0 : 1));
  }
  showTools();
  oldURLs.forEach(URL.revokeObjectURL);
  return first ? `${first.naturalWidth} × ${first.naturalHeight} px` : '';
}

function showTools() {
  const surface = !byID('map').hidden ? map : painting ? mask : undefined;
  putOnEasel(surface);
  byID('brush').hidden = !surface;
  byID('width').parentElement.hidden = byID('ink').options[1].hidden = surface === map;
  Object.assign(byID('paint'), {hidden: state.command !== 'bar', ariaPressed: painting});
  fit();
}

// fit enlarges the pictures by as large a whole number as the stage allows, or shrinks them to fit.
function fit() {
  const stage = byID('stage'), main = byID('map').hidden ? byID('picture') : byID('map'), extras = [...byID('extras').children];
  const size = picture => picture instanceof HTMLImageElement ? [picture.naturalWidth, picture.naturalHeight] : [picture.width, picture.height];
  const [width, height] = size(main), beside = Math.max(0, ...extras.map(picture => size(picture)[0]));
  const roomFor = across => Math.min((stage.offsetWidth - 16) / across, (stage.offsetHeight - 8) / height) * devicePixelRatio;
  const room = roomFor(width + beside) >= 1 ? roomFor(width + beside) : roomFor(width); // the others then go beneath
  const zoom = (Math.floor(room) || room) / devicePixelRatio;
  for (const picture of [main, ...extras]) picture.style.width = `${size(picture)[0] * zoom}px`;
}

function openCommand() {
  if (!command()) state.command = commands[0].name;
  for (const name of state.options.keys()) {
    if (!command().options.some(option => option.name === name)) state.options.delete(name);
  }
  byID(`command-${state.command}`).checked = true;
  byID('reseed').hidden = !command().options.some(option => option.name === 'seed');
  showControls = makeControls(byID('options'), command(), set, setFile);
  painting = false;
  update();
}

byID('commands').append(...commands.map(({name, summary}) => element('label', {title: summary}, element('input', {
  type: 'radio', name: 'command', id: `command-${name}`,
  onchange() {
    Object.assign(state, {command: name, options: new Map([...state.options].filter(([option]) => carried.includes(option)))});
    openCommand();
  },
}), name)));

byID('paint').onclick = async () => {
  painting = !painting;
  const bytes = state.files.get(state.options.get('mask') ?? 'mask.png'), {naturalWidth, naturalHeight} = byID('picture');
  const scale = Number(state.options.get('scale')) || 1, begin = () => mask.begin(naturalWidth / scale || 240, naturalHeight / scale || 140);
  if (painting) await (bytes ? mask.resume(bytes).catch(begin) : begin());
  showTools();
};
byID('clear').onclick = () => (byID('map').hidden ? mask : map).clear();
byID('reseed').onclick = () => set('seed', String(Math.floor(Math.random() * 1e6)));
byID('reset').onclick = () => { state.options.clear(); state.files.clear(); map.forget(); openCommand(); };
byID('copy').onclick = () => navigator.clipboard?.writeText(byID('line').textContent) ?? getSelection().selectAllChildren(byID('line'));
byID('backdrop').oninput = event => { byID('stage').dataset.backdrop = event.target.value; };
byID('options').onsubmit = event => event.preventDefault();

onkeydown = event => {
  const typing = event.target.matches('input[type=text], select') || event.ctrlKey || event.metaKey || event.altKey;
  if (event.key.toLowerCase() === 'n' && !typing && !byID('reseed').hidden) byID('reseed').click();
};
ondragover = ondragleave = ondrop = event => {
  event.preventDefault();
  document.body.classList.toggle('dropping', event.type === 'dragover');
  if (event.type === 'drop') setFile('palette', event.dataTransfer.files[0]);
};
onhashchange = () => { loadAddress(); openCommand(); };
new ResizeObserver(fit).observe(byID('stage'));
onhashchange();
