// Makes a control for each option that the engine describes. Every value is text, which only the engine judges.
import {fileOptions, state} from './state.js';

// sliders gives some options a useful range, as [least, most, step]. Any other value can still be typed.
const sliders = {
  'pitch': [10, 90, 1], 'wet': [0, 1, 0.05], 'moss': [0, 1, 0.05], 'density': [0.05, 2, 0.05], 'size-sd': [0, 1, 0.05],
  'size-m': [0.01, 0.3, 0.005], 'head-m': [0.01, 0.5, 0.005], 'tail-m': [0.01, 0.5, 0.005],
  'px-per-m-far': [4, 200, 1], 'px-per-m-near': [20, 300, 1], 'horizon': [0, 100, 1], 'scale': [1, 8, 1],
};
// first are the options that change the look most. The rest follow by name.
const first = ['sun', 'seed', 'size', 'head-m', 'tail-m', 'tile', 'size-m', 'pitch', 'shape', 'wet', 'moss', 'palette', 'ramps', 'mask', 'ground', 'density'];
const namedSuns = {noon: '282,58', golden: '270,32'};

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// makeControls fills a form, and returns a function that makes it show the state.
export function makeControls(form, command, set, setFile) {
  const rank = option => (first.indexOf(option.name) + 1) || first.length + 1;
  const controls = command.options.toSorted((a, b) => rank(a) - rank(b)).map(option => makeControl(option, set, setFile));
  form.replaceChildren(...controls.map(control => control.row));
  return () => controls.forEach(control => control.show());
}

function makeControl(option, set, setFile) {
  const {name} = option, usual = option.default === '[]' ? '' : option.default;
  const change = value => set(name, value === usual ? '' : value);
  const isMenu = option.choices && name !== 'sun';
  const field = isMenu ? element('select', {}, ...option.choices.map(choice => new Option(choice)))
    : element('input', {type: option.switch ? 'checkbox' : 'text', placeholder: usual, spellcheck: false, autocomplete: 'off'});
  field.id = `option-${name}`;
  field.setAttribute('aria-describedby', `usage-${name}`);
  field.oninput = () => set(name, option.switch ? (field.checked ? 'true' : '') : isMenu && field.value === usual ? '' : field.value);

  const parts = element('div', {className: 'row'}, field);
  let showHelper = () => {};
  if (name === 'sun') {
    showHelper = addDial(parts, change);
  } else if (sliders[name]) {
    const [min, max, step] = sliders[name];
    const slider = element('input', {type: 'range', min, max, step, ariaLabel: name, oninput: () => change(slider.value)});
    parts.prepend(slider);
    showHelper = value => { slider.value = value || min; };
  } else if (fileOptions.includes(name)) {
    const picker = element('input', {type: 'file', hidden: true, onchange: () => setFile(name, picker.files[0]).then(() => { picker.value = ''; })});
    parts.append(picker, element('button', {type: 'button', ariaLabel: `Open a file for ${name}`, onclick: () => picker.click()}, 'Open…'));
  }
  const usage = option.usage + (name === 'palette' ? '. Or drop a file on the page' : '');
  const row = element('div', {className: 'option'},
    element('label', {htmlFor: field.id}, `--${name}`), parts, element('span', {id: `usage-${name}`, className: 'hint'}, usage));
  const show = () => {
    const value = state.options.get(name) ?? '', text = isMenu ? value || usual : value;
    if (option.switch) {
      field.checked = value !== '';
    } else if (field.value !== text) {
      field.value = text;
    }
    row.classList.toggle('given', value !== '');
    showHelper(value || usual);
  };
  return {row, show};
}

// addDial adds the sky as seen from above, with a sun to drag: overhead in the middle, and on the horizon at the rim.
function addDial(parent, change) {
  const sun = element('i');
  const dial = element('div', {className: 'dial', tabIndex: 0, role: 'slider', ariaLabel: 'Sun. Left and right turn it, up and down raise and lower it.', ariaValueMin: 0, ariaValueMax: 360}, sun);
  parent.prepend(dial);
  let azimuth, elevation;
  const move = (turned, raised) => change(`${(Math.round(turned) + 360) % 360},${Math.min(Math.max(Math.round(raised), 2), 90)}`);
  dial.onpointerdown = dial.onpointermove = event => {
    if (event.type === 'pointerdown') dial.setPointerCapture(event.pointerId);
    if (!dial.hasPointerCapture(event.pointerId)) return;
    const box = dial.getBoundingClientRect();
    const right = 2 * (event.clientX - box.left) / box.width - 1, up = 1 - 2 * (event.clientY - box.top) / box.height;
    move(Math.atan2(right, up) * 180 / Math.PI, 90 * (1 - Math.hypot(right, up)));
  };
  dial.onkeydown = event => {
    const step = {ArrowLeft: [-10, 0], ArrowRight: [10, 0], ArrowUp: [0, 4], ArrowDown: [0, -4]}[event.key];
    if (!step) return;
    event.preventDefault();
    move(azimuth + step[0], elevation + step[1]);
  };
  return value => {
    const angles = (namedSuns[value] ?? value).split(',').map(Number);
    [azimuth, elevation] = angles.length === 2 && angles.every(Number.isFinite) ? angles : namedSuns.noon.split(',').map(Number);
    const out = 50 * Math.min(Math.max(1 - elevation / 90, 0), 1), turn = azimuth * Math.PI / 180;
    Object.assign(sun.style, {left: `${50 + out * Math.sin(turn)}%`, top: `${50 - out * Math.cos(turn)}%`});
    Object.assign(dial, {ariaValueNow: azimuth, ariaValueText: `azimuth ${azimuth}°, elevation ${elevation}°`});
  };
}
