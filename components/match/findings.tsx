import { CircleCheck, CircleDashed, CircleDot } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Match, SkillMatch } from '@/core/resume/match/match';
import { useDesk } from '../resume/desk';
import { Quote } from '../resume/quote';
import { counted } from '../resume/wording';

interface Findings {
  match: Match;
  /** The job description's. */
  lines: string[];
}

export function Years({ match: { years, yearsAsked }, lines }: Findings): JSX.Element {
  const asked = [...new Set(yearsAsked.map((each) => each.years))].toSorted((a, b) => a - b);
  const most = asked.at(-1);
  return (
    <section>
      <div class="heading">
        <h2>Experience</h2>
      </div>
      <div class="years">
        <p>
          <b>{years > 0 ? counted(years, 'year') : 'No dates'}</b> in the resume’s jobs
        </p>
        <p>
          <b>{most === undefined ? 'No figure' : [...asked.slice(0, -1), counted(most, 'year')].join(', ')}</b> asked
          for
        </p>
      </div>
      {yearsAsked.map(({ source }) => (
        <p key={`${source.line}.${source.column}`} class="asked">
          <Quote lines={lines} source={source} />
        </p>
      ))}
    </section>
  );
}

const GROUPS = {
  listed: { title: 'Listed', icon: CircleCheck },
  mentioned: { title: 'Only mentioned', icon: CircleDot },
  absent: { title: 'Absent', icon: CircleDashed },
};

export function Skills({ match: { skills }, lines }: Findings): JSX.Element {
  if (skills.length === 0)
    return <p class="notice">No skill was recognised in this job description. Check that it has the requirements.</p>;
  return (
    <>
      {Object.entries(GROUPS).map(([status, { title }]) => {
        const own = skills.filter((skill) => skill.status === status);
        return (
          own.length > 0 && (
            <section key={status}>
              <div class="heading">
                <h2>
                  {title} <span class="quiet">{own.length}</span>
                </h2>
              </div>
              {own.map((each) => (
                <Skill key={each.skill} match={each} lines={lines} />
              ))}
            </section>
          )
        );
      })}
    </>
  );
}

function Skill({ match: { skill, status, asked, found }, lines }: { match: SkillMatch; lines: string[] }): JSX.Element {
  const desk = useDesk();
  const Icon = GROUPS[status].icon;
  return (
    <details class={`skill ${status}`} name="skill">
      <summary onFocus={() => desk.point(found)}>
        <Icon size={14} />
        <span class="name">{skill}</span>
        {found && <span class="quiet">Line {found.line + 1}</span>}
      </summary>
      <dl>
        <dt>Asked</dt>
        <dd>
          <Quote lines={lines} source={asked} />
        </dd>
        <dt>Resume</dt>
        <dd>
          {found ? (
            <Quote lines={desk.lines} source={found} />
          ) : status === 'listed' ? (
            'You added it.'
          ) : (
            'It does not have these words.'
          )}
        </dd>
      </dl>
    </details>
  );
}
