/** A form in the manner of Greenhouse, on react-select and intl-tel-input. */
import 'intl-tel-input/build/css/intlTelInput.css';
import intlTelInput from 'intl-tel-input/intlTelInputWithUtils';
import { useEffect, useRef } from 'react';
import { createRoot } from 'react-dom/client';
import Select from 'react-select';
import AsyncSelect from 'react-select/async';
import { DEGREES, MONTHS, search } from './search';
import { Labelled, Text, Tick, useForm } from './state';

const optionOf = (label) => ({ label, value: label });

function Pick({ label, options, list, value, onChange, isMulti }) {
  const shared = {
    isMulti,
    isClearable: true,
    value: isMulti ? (value ?? []).map(optionOf) : value ? optionOf(value) : null,
    onChange: (picked) => onChange(isMulti ? picked.map((each) => each.value) : picked?.value),
  };
  const load = async (query) => (await search(list, query)).map(optionOf);
  return (
    <Labelled label={label}>
      {(id) =>
        list ? (
          <AsyncSelect inputId={id} loadOptions={load} {...shared} />
        ) : (
          <Select inputId={id} options={options.map(optionOf)} {...shared} />
        )
      }
    </Labelled>
  );
}

function Phone({ onChange }) {
  const input = useRef();
  useEffect(() => {
    const widget = intlTelInput(input.current, { initialCountry: 'gb', separateDialCode: true });
    input.current.addEventListener('input', () => onChange(widget.getNumber() || undefined));
  }, []);
  return <Labelled label="Phone">{(id) => <input id={id} ref={input} type="tel" />}</Labelled>;
}

function Application() {
  const { setState, bind, rows, add, onSubmit } = useForm({ work: [{}], education: [{}] });
  /** The ATS's own parse comes late, and gets the name wrong. */
  async function upload({ target }) {
    const [file] = target.files;
    setState((old) => ({ ...old, isParsing: true }));
    const start = await file.slice(0, 4).text();
    await search('slow', '');
    setState((old) => ({
      ...old,
      isParsing: undefined,
      resume: `${file.name} ${start}`,
      firstName: 'Senior',
      lastName: 'Analyst',
    }));
  }
  return (
    <form onSubmit={onSubmit}>
      <Text label="First Name" {...bind('firstName')} />
      <Text label="Last Name" {...bind('lastName')} />
      <Text label="Email" {...bind('email')} />
      <Phone {...bind('phone')} />
      <Pick label="Location (City)" list="cities" {...bind('location')} />
      <Labelled label="Resume/CV">
        {(id) => bind('resume').value ?? <input id={id} type="file" onChange={upload} />}
      </Labelled>
      {bind('isParsing').value && <p>Analyzing resume…</p>}
      <div>
        {rows('work').map((cell, index) => (
          <div key={index}>
            <p>Employment</p>
            <Text label="Company name" {...cell('company')} />
            <Text label="Title" {...cell('title')} />
            <Pick label="Start date month" options={MONTHS} {...cell('startMonth')} />
            <Text label="Start date year" {...cell('startYear')} />
            <Pick label="End date month" options={MONTHS} {...cell('endMonth')} />
            <Text label="End date year" {...cell('endYear')} />
            <Tick label="Current role" {...cell('current')} />
          </div>
        ))}
        <button type="button" onClick={() => add('work')}>
          Add another
        </button>
      </div>
      <div>
        {rows('education').map((cell, index) => (
          <div key={index}>
            <p>Education</p>
            <Pick label="School" list="schools" {...cell('school')} />
            <Pick label="Degree" options={DEGREES} {...cell('degree')} />
            <Text label="End date year" type="number" {...cell('endYear')} />
          </div>
        ))}
        {/* With no type, this one would submit the form. */}
        <button onClick={() => add('education')}>Add another</button>
      </div>
      <Pick label="Skills" isMulti options={['Java', 'MySQL', 'SQL', 'Python', 'Tableau']} {...bind('skills')} />
      <Pick label="Gender" options={['Female', 'Male']} {...bind('gender')} />
      <button type="submit">Submit</button>
    </form>
  );
}

createRoot(document.querySelector('#app')).render(<Application />);
