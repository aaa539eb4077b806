# Written by a language model. No clinician has reviewed it. The format is in docs/reference/knowledge-base.md.
format: 2
findings:
  low-mood:
    label: low mood
    group: mood
    said:
      - (depressed|sad|sadness|tearful|hopeless|hopelessness|worthless|guilt|guilty|miserable all)
      - (feel|feels|feeling|felt|been) (low|down|flat|empty)
      - (crying|cry|cries) .. (day|lot|reason|time)
      - mood .. low
    opposite: mood (good|fine|ok)
  anhedonia:
    label: loss of interest
    group: mood
    said:
      - anhedonia
      - (lost|loss of|little) (interest|pleasure|motivation|enjoyment)
      - no (interest|motivation|pleasure)
      - (don't|doesn't|no longer|not|stopped) (enjoy|enjoys|enjoying|seeing friends)
      - cannot be bothered
      - withdrawn
  suicidal:
    label: thoughts of suicide
    said:
      - (suicidal|suicide)
      - better off dead
      - (end|ending) (it all|life)
      - kill (myself|himself|herself)
      - self harm
      - not worth living
  insomnia:
    label: poor sleep
    background: sometimes
    said:
      - insomnia
      - (poor|disturbed|broken) sleep
      - (cannot|trouble|difficulty|struggling|not|hardly|barely) (to|) (sleep|sleeping|slept|fall asleep|falling asleep|getting to sleep)
      - sleeping (badly|poorly)
      - early (morning|) (waking|wakening)
      - (lie|lying|lies) awake
    opposite: sleeping (well|fine|ok)
  concentration:
    label: poor concentration
    said:
      - (cannot|poor|trouble|difficulty|hard|struggling) (to|) (concentrate|concentration|concentrating|focus|focusing)
      - (brain|fibro) fog
      - foggy
  worry:
    label: constant worry
    said:
      - (anxious|anxiety|nervous|nervousness|worrying|restless)
      - on edge
      - (worry|worries|worried) .. (everything|constantly|all time)
      - cannot (relax|switch off)
      - (switch|turn) .. (brain|mind|head) off
      - (mind|thoughts) .. (races|racing)
      - stomach .. knots
      - going over things
  panic:
    label: sudden attacks of fear
    said:
      - (panic|panicky|terror|terrified|dread|doom)
      - (going|about) to die
      - (thought|felt) .. dying
      - losing control
  flashbacks:
    label: flashbacks or nightmares
    said: [(flashbacks|nightmares|hypervigilant|hypervigilance|reliving|jumpy), easily startled]
  rituals:
    label: intrusive thoughts or rituals
    said:
      - (rituals|compulsions|obsessions)
      - intrusive thoughts
      - (checking|checks|washes|washing) .. (times|repeatedly|again)
      - "(washing|checking|checks) # .. (x|times)"
      - (checks|checking) .. (door|hob|locks|stove)
      - keeps getting (thought|thoughts)
  hallucinations:
    label: hallucinations
    said:
      - hallucinating
      - (hearing|hears|hear) voices
      - (seeing|sees) (things|insects|bugs|spiders|people|animals)
      - voices
      - (seeing|sees) .. (in room|aren't there|not there)
  paranoia:
    label: delusions
    said:
      - (paranoid|paranoia|delusional|delusion)
      - (believes|convinced|thinks) .. (watching|spying|following|followed|watched|poisoning|government|cameras|plotting|bugged)
  elated:
    label: elated mood and little need for sleep
    said:
      - (elated|euphoric|grandiose|manic)
      - pressured speech
      - racing thoughts
      - (spending|spent) .. (spree|money|thousands|savings)
      - talking (fast|nonstop|constantly|very fast)
      - need .. sleep
  agitation:
    label: agitation
    said: (agitated|aggressive|combative)
  restricts-food:
    label: dieting with a fear of being fat
    said:
      - (fear|afraid|terrified|scared) .. (fat|gaining weight|weight gain)
      - (restricting|restricts|skipping|counting) .. (food|meals|calories|intake)
      - (thinks|believes|feels) .. (fat|overweight)
      - (lanugo|purging|binge eating|laxatives)
