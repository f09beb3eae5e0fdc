// What the user has chosen. It is all kept in the address, files too, so a link brings it back.

export const state = {command: 'bar', options: new Map(), files: new Map()};

// fileOptions are the options whose value may name one of the files.
export const fileOptions = ['palette', 'ramps', 'mask'];

// inputs lists the files that the options name.
export function inputs() {
  const names = new Set(fileOptions.map(option => state.options.get(option)));
  return [...state.files].filter(([name]) => names.has(name)).map(([name, bytes]) => ({name, bytes}));
}

// commandLine gives the arguments of a command, as the engine describes it.
export function commandLine(command) {
  const given = command.options.filter(option => state.options.has(option.name));
  return [command.name, ...given.flatMap(option => option.switch ? [`--${option.name}`] : [`--${option.name}`, state.options.get(option.name)])];
}

// mostSavedBytes keeps an address within what browsers take. A link to a larger file asks for it again.
const mostSavedBytes = 200_000;

export function saveAddress() {
  const files = inputs().filter(({bytes}) => bytes.length <= mostSavedBytes).map(({name, bytes}) => [`file:${name}`, btoa(Array.from(bytes, byte => String.fromCharCode(byte)).join(''))]);
  history.replaceState(null, '', `#${new URLSearchParams([['command', state.command], ...state.options, ...files])}`);
}

export function loadAddress() {
  Object.assign(state, {command: 'bar', options: new Map()});
  for (const [key, value] of new URLSearchParams(location.hash.slice(1))) {
    if (key === 'command') {
      state.command = value;
    } else if (!key.startsWith('file:')) {
      state.options.set(key, value);
    } else {
      try {
        state.files.set(key.slice('file:'.length), Uint8Array.from(atob(value), letter => letter.charCodeAt(0)));
      } catch {
        // The link was cut short. The command will say that the file is missing.
      }
    }
  }
}
