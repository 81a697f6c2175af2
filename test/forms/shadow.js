/** A French form in the manner of SmartRecruiters, with each control in nested shadow roots. */
import { search } from './search';

const state = {};

function define(name, render) {
  customElements.define(
    name,
    class extends HTMLElement {
      connectedCallback() {
        render(this.attachShadow({ mode: 'open' }), this.dataset);
      }
    },
  );
}

define('ats-text', (root, { key }) => {
  root.innerHTML = '<label for="input"><slot></slot></label> <input id="input">';
  root.addEventListener('input', ({ target }) => (state[key] = target.value));
});

// It waits for more keys before it searches, and only a pick counts.
define('ats-city', (root) => {
  root.innerHTML =
    '<label>Ville <input role="combobox" aria-controls="list"></label><ul id="list" role="listbox"></ul>';
  const [input, list] = root.querySelectorAll('input, ul');
  let timer;
  async function suggest() {
    const cities = await search('cities', input.value);
    list.innerHTML = cities.map((city) => `<li role="option">${city}</li>`).join('');
  }
  input.addEventListener('keydown', () => {
    clearTimeout(timer);
    timer = setTimeout(() => void suggest(), 300);
  });
  list.addEventListener('mousedown', ({ target }) => {
    state.ville = input.value = target.textContent;
    list.replaceChildren();
  });
});

define('ats-form', (root) => {
  root.innerHTML = `
    <ats-text data-key="prenom">Prénom</ats-text>
    <ats-text data-key="nom">Nom</ats-text>
    <ats-text data-key="courriel">Adresse e-mail</ats-text>
    <ats-text data-key="confirmation">Confirmez votre e-mail</ats-text>
    <ats-city></ats-city>
    <h2>Personne à contacter en cas d'urgence</h2>
    <ats-text data-key="urgence">Téléphone</ats-text>
    <button type="submit">Envoyer</button>`;
  root.querySelector('button').addEventListener('click', () => (window.submitted = state));
});

document.querySelector('#app').innerHTML = '<ats-form></ats-form>';
