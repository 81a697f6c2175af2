/** A wizard in the manner of Workday. Its lists start empty, but for one job that the record holds. */
import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import { DEGREES } from './search';
import { Text, Tick, useForm } from './state';
import { Listbox, Prompt, Spinbuttons } from './wizard-widgets';

function Information({ form: { bind } }) {
  return (
    <>
      <Listbox
        label="Country"
        options={['United States Minor Outlying Islands', 'United States of America']}
        {...bind('country')}
      />
      <h3>Legal Name</h3>
      <Text label="Given Name(s)" {...bind('firstName')} />
      <Text label="Family Name" {...bind('lastName')} />
      {bind('country').value && <Listbox label="State" options={['Idaho', 'Illinois']} {...bind('state')} />}
      <h3>Phone</h3>
      <Prompt label="Country Phone Code" list="codes" {...bind('code')} />
      <Text label="Phone Number" {...bind('phone')} />
      <Text label="Phone Extension" {...bind('extension')} />
    </>
  );
}

function Repeater({ title, list, form, children }) {
  return (
    <div role="group" aria-labelledby={list}>
      <h3 id={list}>{title}</h3>
      {form.rows(list).map((cell, index) => (
        <div key={index} role="group">
          <h4>
            {title} {index + 1}
          </h4>
          {children(cell)}
        </div>
      ))}
      <button type="button" onClick={() => form.add(list)}>
        Add
      </button>
    </div>
  );
}

function Experience({ form }) {
  return (
    <>
      <Repeater title="Work Experience" list="work" form={form}>
        {(cell) => (
          <>
            <Text label="Job Title" {...cell('title')} />
            <Text label="Company" {...cell('company')} />
            <Tick label="I currently work here" {...cell('current')} />
            <Spinbuttons label="From" month={cell('fromMonth')} year={cell('fromYear')} />
            {!cell('current').value && <Spinbuttons label="To" month={cell('toMonth')} year={cell('toYear')} />}
            <Text label="Role Description" as="textarea" {...cell('description')} />
          </>
        )}
      </Repeater>
      <Repeater title="Education" list="education" form={form}>
        {(cell) => (
          <>
            <Text label="School or University" {...cell('school')} />
            <Listbox label="Degree" options={DEGREES} {...cell('degree')} />
            <Prompt label="Field of Study" list="subjects" {...cell('subject')} />
            <Spinbuttons label="To (Actual or Expected)" year={cell('toYear')} />
          </>
        )}
      </Repeater>
      <Repeater title="Certifications" list="certifications" form={form}>
        {(cell) => <Text label="Title" {...cell('title')} />}
      </Repeater>
    </>
  );
}

function Wizard() {
  const form = useForm({ work: [{ company: 'Tern Labs, Inc.' }], education: [], certifications: [] });
  const [isFirst, setFirst] = useState(true);
  return (
    <form onSubmit={form.onSubmit}>
      {isFirst ? <Information form={form} /> : <Experience form={form} />}
      {isFirst && (
        <button type="button" onClick={() => setFirst(false)}>
          Save and Continue
        </button>
      )}
      {!isFirst && <button type="submit">Submit</button>}
    </form>
  );
}

createRoot(document.querySelector('#app')).render(<Wizard />);
