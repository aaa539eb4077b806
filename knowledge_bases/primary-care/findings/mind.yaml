# Written by a language model. No clinician has reviewed it. The format is in docs/reference/knowledge-base.md.
format: 2
findings:
  low-mood:
    label: low mood
    group: mood
    said:
      - (depressed|sad|sadness|tearful|hopeless|hopelessness|worthless|miserable all)
      - (feel|feels|feeling|felt) (really|so|bit|pretty|) (low|down)
      - (i've|he's|she's|i have|he has|she has) been (really|so|bit|pretty|) (low|down|flat)
      - (feel|feels|feeling|felt) (flat|empty inside|emotionally empty)
      - (crying|cry|cries) (for no reason|over nothing|at nothing|most days)
      - (i|i'm|i've been) (crying|cry) (all|a|every) (day|lot|time)
      - mood (really|so|bit|pretty|) (low|down|flat)
      - (feel|feels|feeling) (worthless|guilty) (all|about everything)
      - (excessive|feelings of) guilt
    opposite: mood (good|fine|ok)
    never:
      - (full|heavy|dragging|pressure|bloated) feeling (low|down)
      - (low|down) (down|there|below|in belly|in abdomen|in pelvis|on energy)
      - down (leg|arm|back|side|with a)
      - (ST|segment|respiratory) (depression|depressed)
      - depressed (fracture|skull|fontanelle|reflexes|ST)
  anhedonia:
    label: loss of interest or social withdrawal
    group: mood
    said:
      - anhedonia
      - (lost|loss of|little) (interest|pleasure|motivation|enjoyment)
      - no (interest|motivation|pleasure)
      - cannot be bothered
      - (become|becoming|more|increasingly|socially|quiet and|seems|he is|she is|he's|she's) withdrawn
      - (don't|doesn't|no longer|not|stopped) (enjoy|enjoys|enjoying) (anything|things|life|hobbies|much|spending time)
      - (no longer|stopped) (enjoys|enjoying|seeing friends)
    never: interest in (food|feeding|feeds|eating|sex|surgery|quitting)
  suicidal:
    label: thoughts of suicide or self-harm
    said:
      - (suicidal|suicide)
      - better off dead
      - (end|ending) (it all|life)
      - kill (myself|himself|herself)
      - self harm
      - not worth living
      - (thoughts|thinking) (of|about) (not waking up|dying|harming myself|taking own life)
      - (SI|DSH|suicidal ideation|suicidal thoughts)
      - (wish|wishes) (i|he|she) (was|were) dead
    never:
      - end of life
      - SI (joint|joints)
  insomnia:
    label: poor sleep
    background: sometimes
    said:
      - insomnia
      - (poor|disturbed|broken) sleep
      - sleeping (badly|poorly)
      - early (morning|) (waking|wakening)
      - (lie|lying|lies) awake
      - (cannot|trouble|difficulty|struggling|not|hardly|barely) (to|) (sleep|sleeping|slept)
      - (cannot|trouble|difficulty|struggling|not|hardly|barely) (to|) (fall asleep|falling asleep|getting to sleep)
    opposite: sleeping (well|fine|ok)
    never:
      - (sleep|sleeping) on (that|left|right|one) side
      - not (been|) (sleeping|slept) with
  concentration:
    label: poor concentration
    said:
      - (cannot|poor|trouble|difficulty|hard|struggling) (to|) (concentrate|concentration|concentrating|focus|focusing)
      - (brain|fibro) fog
      - foggy
    never:
      - (foggy|focus) (vision|eyes)
      - (vision|eyes|sight) (gone|bit|) foggy
      - eyes (cannot|won't) focus
  worry:
    label: anxiety or constant worry
    said:
      - on edge
      - (worry|worries|worried) .. (everything|constantly|all time)
      - cannot (relax|switch off)
      - (switch|turn) .. (brain|mind|head) off
      - (mind|thoughts) .. (races|racing)
      - going over things
      - (anxious|anxiety|nervous|nervousness|constant worry)
      - (keep|keeps|always|constantly|cannot stop) worrying
      - stomach .. in knots
    never:
      - nervous system
      - (nervous|anxious) to (have|get|know|go)
      - on edge of
  panic:
    label: panic or a sense of doom
    said:
      - (panic|panicky|panicking|doom|terror)
      - (sense|feeling|wave|waves|sudden|overwhelming) (of|) (dread|fear)
      - (thought|felt|feel|sure|convinced|think|conviction) .. (going|about) to die
      - (thought|felt|feel|sure|convinced) (like|that|) (i|he|she|i'm|he's|she's) dying
      - (fear|afraid|scared) of (dying|losing control)
    never:
      - (night|sleep) (terror|terrors)
      - (don't|not to) panic
  flashbacks:
    label: flashbacks, nightmares or jumpiness
    said: [(flashbacks|nightmares|hypervigilant|hypervigilance|reliving|jumpy), easily startled]
    never:
      - (a|bit of a) nightmare
      - (legs|heart) jumpy
      - jumpy (legs|heart)
  rituals:
    label: intrusive thoughts or rituals
    said:
      - (rituals|compulsions|obsessions)
      - intrusive thoughts
      - (checking|checks|washes hands|washing hands|hand washing) .. (repeatedly|over and over|again and again)
      - (washes|washing) hands .. times
      - "(washing|checking|checks) # + (x|times)"
      - (checks|checking) (front|back|) (door|hob|locks|stove)
      - keeps getting (thought|thoughts)
  hallucinations:
    label: hallucinations
    said:
      - hallucinating
      - (hearing|hears|hear|heard) voices
      - (seeing|sees) (things|insects|bugs|spiders)
      - voices (tell|telling|told|saying|commenting|in head)
      - (seeing|sees) (people|children|figures|animals|someone|strangers) .. (in room|in house)
      - (seeing|sees|hearing|hears) .. (aren't there|not there|isn't there)
    never: (see|seeing) things (clearly|properly|double|close|far|blurry|up close)
    opposite: no voices
  paranoia:
    label: paranoia or delusions
    said:
      - (paranoid|paranoia|delusional|delusion)
      - (believes|convinced|thinks) .. (spying|poisoning|plotting|bugged|being watched|being followed|hidden cameras)
      - (believes|convinced|thinks) .. (watching|following) (him|me|them)
      - (believes|convinced|thinks) .. (government|neighbours|police|people) .. (watching|following|after)
    never:
      - food poisoning
      - paranoid about
  elated:
    label: elated mood or overactivity
    said:
      - (elated|euphoric|grandiose|manic)
      - pressured speech
      - racing thoughts
      - talking (fast|nonstop|constantly|very fast)
      - spending (spree|sprees)
      - (spending|spent|blown|blew) (all|) (thousands|savings|recklessly)
      - (reduced|decreased|little|less) need (for|of) sleep
      - (doesn't|don't) need (to|any|much|) sleep
    never: (work|work's|job|life|week|things) manic
  agitation:
    label: agitation or aggression
    said:
      - (agitated|aggressive|combative)
      - (agitation|aggression)
    never: aggressive (treatment|therapy|management|hydration|fluid|cancer|tumour|resuscitation|physiotherapy)
  restricts-food:
    label: dieting, purging or a fear of being fat
    said:
      - (fear|afraid|terrified|scared) .. (being fat|getting fat|gaining weight|weight gain|putting on weight)
      - (restricting|restricts) (food|calories|eating|food intake)
      - counting calories
      - (thinks|believes|convinced) (she|he|she's|he's|i'm) (too|) (fat|overweight)
      - (feels|feel) fat
      - (lanugo|purging|binge eating)
      - (abuses|abusing|misuses|misusing) laxatives
      - laxative (abuse|misuse)
      - laxatives .. (lose weight|after eating|after meals)
      - (makes|making|make) (herself|himself|myself) (sick|vomit)
