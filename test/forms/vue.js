/** A German form on Vue, with native lists and dates, labels that point at nothing, and a box for tags. */
import { createApp, reactive, ref } from 'vue/dist/vue.esm-bundler.js';

const template = `
  <form @submit.prevent="submit">
    <div><label>Vorname *</label><input v-model="form.vorname"></div>
    <div><label>Name *</label><input v-model.lazy="form.nachname"></div>
    <div><label>Land</label>
      <select v-model="form.land">
        <option value="">Bitte wählen</option><option value="DE">Deutschland</option><option value="US">Vereinigte Staaten</option>
      </select>
    </div>
    <div><label>Telefon</label>
      <select v-model="form.vorwahl">
        <option value="DE">Deutschland (+49)</option><option value="CA">Kanada (+1)</option><option value="US">Vereinigte Staaten (+1)</option>
      </select>
      <input v-model="form.telefon" type="tel">
    </div>
    <div><label>Gehaltsvorstellung</label><input v-model="form.gehalt"></div>
    <div><label>Kenntnisse</label>
      <div class="tags">
        <span v-for="skill in form.kenntnisse" class="tag">{{ skill }}</span>
        <input v-model="draft" @keydown.enter="addSkill">
      </div>
    </div>
    <section>
      <h2>Berufserfahrung</h2>
      <div v-for="job in form.stellen">
        <div><label>Arbeitgeber</label><input v-model="job.arbeitgeber"></div>
        <div><label>Von</label><input v-model="job.von" placeholder="MM.JJJJ"></div>
        <div><label>Bis</label><input v-model="job.bis" type="month"></div>
      </div>
      <button type="button" @click="form.stellen.push({})">Hinzufügen</button>
    </section>
    <section>
      <h2>Ausbildung</h2>
      <div v-for="degree in form.studien">
        <div><label>Hochschule</label><input v-model="degree.hochschule"></div>
        <div><label>Bis</label><input v-model="degree.bis" placeholder="MM.JJJJ"></div>
      </div>
      <button type="button" @click="form.studien.push({})">Hinzufügen</button>
    </section>
    <button type="submit">Absenden</button>
  </form>`;

function setup() {
  const form = reactive({ land: '', vorwahl: 'DE', kenntnisse: [], stellen: [{}], studien: [] });
  const draft = ref('');
  function addSkill() {
    form.kenntnisse.push(draft.value);
    draft.value = '';
  }
  return { form, draft, addSkill, submit: () => (window.submitted = JSON.parse(JSON.stringify(form))) };
}

createApp({ template, setup }).mount('#app');
