# Written by a language model. No clinician has reviewed it. The format is in docs/reference/knowledge-base.md.
format: 2
findings:
  dysuria:
    label: pain on passing urine
    group: cystitis
    said:
      - (stinging|stings) (+|and|&|,) frequency
      - (pee|wee|urine|peeing|weeing) .. (burns|stings|hurts)
      - (razor|razors|glass) .. (pee|wee)
      - dysuria
      - (burning|burns|stinging|stings|pain|painful|hurts|cries|discomfort) .. (urination|urinating|micturition|voiding)
      - (burning|burns|stinging|stings|cries) .. (pee|peeing|wee|weeing|passing urine|pass urine|PU|pass water)
      - (pain|painful|hurts|discomfort) (to|on|with|when|while|during|after|) (pee|wee|pass urine|PU|pass water)
      - (pain|painful|hurts|discomfort) .. (when|whenever|while|time) (I|he|she) (pee|wee|pass urine|pass water)
    never:
      - (abdominal|back|chest|flank|loin|stomach) pain (and|or|+|/)
      - difficulty (urination|passing urine)
      - wee bit
  frequency:
    label: frequent or urgent urination
    group: cystitis
    said:
      - urinary urgency
      - frequent urination
      - (needing|need|needs) to (pee|wee) .. (always|constantly|time)
      - always needing to (pee|wee)
      - every (loo|toilet|bathroom) in town
      - freq
      - frequency
      - (peeing|weeing|urinating|passing urine|passing water|PU) .. (often|frequently|constantly|all time)
      - (peeing|weeing|urinating|passing urine|passing water|PU) (a lot|lots|more|much more|loads|every)
      - (toilet|loo|bathroom) .. (all time|constantly|every) .. (pee|wee|urinate|urine)
      - "(toilet|loo|bathroom) every (ten|twenty|thirty|few|half|#) (minutes|mins|hour)"
      - (go|pee|wee|urinate|urine) (dozen|ten|twelve|fifteen) times a day
      - (urgency|urge) (to|of) (pee|wee|urinate|urination|micturition|pass urine)
    opposite: (waterworks|urine|PU|urination) (normal|fine|ok|normally)
    never:
      - (in|high|low|stool|bowel|seizure|headache|increasing|same|radio) frequency
      - frequency (and|or) (severity|intensity|duration)
      - frequency of (headaches|attacks|episodes|seizures|stools|bowel|pain|symptoms|migraines|falls|use)
      - urine normal (colour|color)
      - (wee|pee) more (blood|red)
  nocturia:
    label: passing urine at night
    said:
      - nocturia
      - (up|wakes|waking) .. night .. (pee|wee|urinate|toilet|urine|loo|bathroom)
      - (up|wakes|waking) .. times .. night .. (passing|pass) .. (urine|water)
      - (pee|wee|urinate|pass urine|PU) .. (at night|times a night|overnight|in night|through night)
      - (up|wakes|waking) .. to (pee|wee|urinate|pass urine|PU)
      - times a day and (twice|three times) at night
  cloudy-urine:
    label: cloudy or smelly urine
    said: (cloudy|smelly|foul|offensive|strong|smells|malodorous) ~ (urine|wee|pee|nappies)
    never:
      - strong (urge|stream|flow)
      - (foul|smelly|offensive) (smelling|) (discharge|stool|stools)
  urine-nitrites:
    label: nitrites or white cells in the urine
    role: test
    said:
      - (nitrites|nitrite|pyuria|leuks)
      - (leukocyte|leucocyte) esterase
      - (leukocytes|leucocytes|white cells) ~ (urine|dipstick|dip|urinalysis)
      - "(leukocytes|leucocytes) (+|# +|trace)"
  haematuria:
    label: blood in the urine
    said:
      - haematuria
      - blood .. (urine|wee|pee)
      - (red|pink|bloody) (urine|wee|pee)
      - (peeing|urinating|weeing) blood
      - (dipstick|dip|urinalysis) .. blood
    never: blood (pressure|test|tests|sugar|sugars|glucose|count|work|culture|cultures|and urine)
  proteinuria:
    label: protein in the urine
    role: test
    said: [proteinuria, (frothy|foamy) urine, protein ~ (urine|dipstick|dip|urinalysis)]
  weak-stream:
    label: weak stream or other sign of a blocked bladder outlet
    said:
      - (hesitancy)
      - terminal dribbling
      - incomplete (bladder emptying|voiding)
      - (enlarged) prostate
      - prostate .. enlarged
      - (feeble|slow|thin) trickle
      - (weak|poor|slow) (urinary|urine|) stream
      - (weak|poor|slow) (urinary|urine) flow
      - (weak|poor|slow) flow
      - (stream|flow) (weak|weaker|poor|slow)
      - (dribbles|dribbling|dribble) (after|afterwards|at end)
      - bladder (doesn't|never|won't) .. (empty|empties)
      - (strain|push|wait|waits|straining) to (pee|wee|void|pass urine|urinate)
      - (stream|flow|trickle|pee|wee|urine) .. stops and starts
      - never (feel|feels) .. empty
    never:
      - (blood|peak|air|menstrual) flow
      - (speech|vaccine) hesitancy
      - dribbling after (feeds|feed|eating|drinking)
  retention:
    label: difficulty or inability to pass urine
    said:
      - retention
      - (palpable|distended) bladder
      - (push|strain) to (pee|wee)
      - (cannot|difficulty|trouble|struggling) (to|even|) (pass urine|pee|wee|urinate|void|pass water)
      - (hasn't|haven't|not) (been able to|able to|managed to) (pass urine|pee|wee|urinate|void|pass water)
      - "(hasn't|haven't|not) (passed urine|peed|weed|urinated|voided|passed water|PU) (since|for|in|all|today|#)"
      - cannot empty bladder
      - (could not|couldn't|can not) (pass urine|pee|wee|urinate|void|pass water)
      - inability to (pass urine|urinate|void)
    never:
      - water retention
      - fluid retention
      - (sodium|salt|CO 2|memory|stool) retention
      - retention cyst
      - noted
  low-urine:
    label: passing little urine
    said:
      - (oliguria|anuria)
      - (reduced|decreased|little|less|low) (urine|urine output)
      - (barely|hardly) (peeing|weeing|passing urine|any urine|any wee)
      - (peeing|weeing|urinating|passing urine) (less|much less)
    never: (leaks|leak|leaking|leaked) (a|) little
  incontinence:
    label: loss of bladder or bowel control
    said:
      - (incontinent|incontinence)
      - (leaks|leaking|leak|leakage) ~ urine
      - (lost|loss) .. (bladder|bowel) control
      - (leak|leaked|leaking|leaks) .. (wee|pee)
      - (wet|wetting|soiled) (himself|herself|myself)
      - (leaked|wet|wee) .. (without knowing|without realising|without noticing)
      - (wears|wear|wearing) (a|) pad .. (leak|leaks|urine|wet|accidents|daily)
      - (don't|doesn't|not) always make it
      - (bladder|sphincter) (dysfunction|disturbance)
      - (bowel or bladder|bladder or bowel|bladder and bowel|bowel and bladder) (symptoms|dysfunction|disturbance)
  stress-leak:
    label: leaking urine on coughing or lifting
    parent: incontinence
    said:
      - (leak|leaks|leaking|wet myself|wets herself) .. (cough|coughs|coughing|sneeze|sneezes)
      - (leak|leaks|leaking|wet myself|wets herself) .. (sneezing|laugh|laughs|laughing|jumping)
    never: (nose|fluid|valve|CSF|air) leak
  perineal-pain:
    label: perineal pain or a tender prostate
    said:
      - (perineal|perineum) (pain|discomfort|ache)
      - (tender|boggy) ~ prostate
      - pain .. (perineum|between scrotum|behind scrotum|ejaculation)
  hard-prostate:
    label: hard prostate or a raised PSA
    role: test
    said: [(hard|craggy|nodular|irregular) ~ prostate, (raised|high) PSA]
  testicle-pain:
    label: pain in a testicle
    said:
      - (testicle|testicular|testis|scrotal|scrotum|ball|balls|hemiscrotum|epididymis) (pain|tender|tenderness|sore)
      - (pain|tender|ache) .. (testicle|testis|scrotum|epididymis)
      - (testicle|testis|scrotum) .. (painful|tender|hurts)
      - (it's|in|it is) (left|right) ball
    never:
      - ball of (foot|feet|thumb|hand|big toe|toe)
      - (eye|tennis|golf) ball
  testicle-swelling:
    label: swelling, heaviness or a lump in the scrotum
    said:
      - (lump|swelling|mass|swollen) ~ (testicle|testicular|testis|scrotum|scrotal|hemiscrotum)
      - (enlarged|heavy|heaviness|bigger) ~ (testicle|testicular|testis|scrotum|scrotal|hemiscrotum)
  high-testicle:
    label: high or horizontal testicle, or no cremasteric reflex
    role: sign
    said:
      - absent cremasteric
      - cremasteric reflex absent
      - (high riding|horizontal lie|transverse lie) ~ (testicle|testis)
      - horizontal lie
      - (testicle|testis|ball) .. (sitting|sits|riding|lies|lying|pulled up) (higher|high)
      - (testicle|testis) (high|higher)
      - (sitting|sits|riding|lies) (higher than other|high and horizontally)
  soft-scrotum:
    label: soft scrotal swelling that glows or feels like worms
    role: sign
    said:
      - (transilluminates|transillumination) ~ (scrotum|scrotal|testis|testicle|hemiscrotum)
      - (swelling|it) (transilluminates|glows|lights up)
      - (transilluminates|glows) (brightly|with .. torch)
      - bag of worms
  penile-discharge:
    label: discharge from the penis
    said:
      - (discharge|pus|drip) ~ (penis|penile|urethra|urethral)
      - (drip|discharge) from tip
    never: tip of (nose|finger|toe|ear)
  sore-glans:
    label: sore or red glans or foreskin
    said:
      - (sore|red|redness|itchy|rash|swollen|inflamed|pain|tender|cracked|erythema) ~ (glans|foreskin)
      - (sore|red|redness|itchy|rash|swollen|inflamed) ~ (tip of penis|end of penis|head of penis)
  genital-sores:
    label: genital blisters or ulcers
    said: (blisters|ulcers|sores|vesicles|ulcer) ~ (genital|genitals|vulva|vulval|vulvar|labia|penis|penile)
  vaginal-discharge:
    label: vaginal discharge
    said:
      - (vaginal|PV|cervical) .. discharge
      - discharge .. (vagina|down below|PV|cervix)
    never: (nasal|ear|eye|nipple|hospital) discharge
  curd-discharge:
    label: thick, white vaginal discharge
    parent: vaginal-discharge
    said:
      - cottage cheese ~ (discharge|vaginal|down below)
      - (thick|curdy|curd) (,|) white (vaginal|PV|) discharge
      - (curdy|curd) .. discharge
    details:
      - cottage cheese
      - thick (and|,|) white
      - cheesy
  fishy-discharge:
    label: thin, grey or fishy vaginal discharge
    parent: vaginal-discharge
    said:
      - fishy ~ (discharge|vaginal|down below|after sex)
      - (grey|gray|greyish|grayish) .. discharge
      - clue cells
    details:
      - fishy
      - thin .. discharge
  vulval-itch:
    label: vulval itching or soreness
    said:
      - (itch|itchy|itching|sore|soreness|irritation|pruritus) ~ (vulva|vulval|vulvar)
      - (itch|itchy|itching|sore|soreness|irritation|pruritus) ~ (vagina|vaginal|down below|down there)
    never: sore throat
  vaginal-dryness:
    label: vaginal dryness
    said:
      - vaginal dryness
      - (dry|dryness) (and sore|and itchy|) (vagina|down below|down there)
      - (vagina|down below) dry
      - dry .. (with|w|during) sex
  painful-sex:
    label: pain during sex
    said:
      - dyspareunia
      - (pain|painful|hurts|sore|uncomfortable|discomfort) (with|w|during|on|after|having|to have|) (sex|intercourse)
      - (pain|hurts) .. (during|when having|when we have) (sex|intercourse)
      - (sex|intercourse) .. (hurts|painful|sore|uncomfortable)
    never:
      - sore throat
      - (unprotected|oral|anal) (sex|intercourse)
  cervical-tenderness:
    label: cervical motion or adnexal tenderness
    role: sign
    said:
      - cervical (motion tenderness|excitation)
      - adnexal tenderness
      - CMT
  vaginal-bleeding:
    label: unexpected vaginal bleeding
    said:
      - (vaginal|PV|intermenstrual|postcoital|postmenopausal) (bleeding|bleed|blood)
      - (spotting|PMB|IMB)
      - (bleeding|blood) .. (vagina|after sex|between periods|down below)
      - blood .. (knickers|underwear|pad|pants)
      - brown (spotting|discharge)
      - (passing|passed) .. (clots|tissue) .. (vagina|vaginally|PV|down below)
      - (bleeding|cramping|cramps) .. (passing|passed) .. (clots|tissue)
      - (PCB|PVB)
    never:
      - blood (pressure|test|tests)
      - (ear|nose|nasal|nipple|eye) .. discharge
      - discharge from (ear|nose|nipple|eye)
  heavy-periods:
    label: heavy periods
    said:
      - menorrhagia
      - (periods|period|menses|menstrual) .. (heavy|heavier)
      - heavy (menses|menstrual|period)
      - (periods|period) .. clots
      - flooding
      - clots like (plums|golf balls|coins)
      - "(tampon|pad) .. (every|an|each|per|within) (#|two|couple of|) hour"
    never:
      - flooding (back|house|home)
      - period of
      - (heating|heat) pad
  painful-periods:
    label: painful periods
    said:
      - dysmenorrhoea
      - (period|periods|menstrual) (pain|cramps)
      - (pain|cramps) .. (during|with|before|around|round) (periods|menses|menstruation)
      - painful (periods|menses|menstruation|menstrual)
      - periods .. (painful|agony|crippling)
    never:
      - periodic
      - periodically
      - period of
      - (time|short|long|brief|week|day|hour|month) period
  irregular-periods:
    label: irregular, light or infrequent periods
    said:
      - oligomenorrhoea
      - (periods|cycles|menses|cycle) .. (irregular|erratic|infrequent|lighter|stopped)
      - irregular (periods|cycles|menses)
    opposite: regular (periods|cycles)
    never:
      - (this|these|that) period
      - period of
      - (sleep|chemotherapy) cycle
  missed-period:
    label: missed period
    said:
      - amenorrhoea
      - (missed|late|overdue) (period|periods)
      - period .. late
      - (LMP|last period|last menstrual period) .. (6|7|8|9|10|six|seven|eight|nine|ten) (weeks|wks|/ 52)
      - (LMP|last period) .. (6|7|8|9|10|six|seven|eight|nine|ten) (weeks|wks|wk|w|/ 52)
      - (last proper period) .. (6|7|8|9|10|six|seven|eight|nine|ten) (weeks|wks|wk|w|/ 52)
      - (last normal period|last menstrual period) .. (6|7|8|9|10|six|seven|eight|nine|ten) (weeks|wks|wk|w|/ 52)
      - (6|7|8|9|six|seven|eight|nine) weeks .. (since|after) .. (period|LMP)
      - no period
    never:
      - (this|these|that) period
      - period of
      - periodic
  pregnant:
    label: pregnancy
    history: true
    said:
      - (pregnant|gestation|primigravida|primip|trimester|gravid)
      - positive (pregnancy test|hCG|urine hCG)
      - (pregnancy test|hCG) .. positive
      - "# weeks (gone|along)"
      - (4|5|6|7|8|9|10|11|12|13|14|15|16|17|18|19|20|21|22|23) / 40
      - (24|25|26|27|28|29|30|31|32|33|34|35|36|37|38|39|40|41) / 40
    opposite:
      - negative (pregnancy test|hCG)
      - (pregnancy test|hCG) negative
      - (PT|hCG|UPT|bHCG|pregnancy test) (neg|-ve)
    never:
      - (born|delivered|birth) .. (/ 40|gestation)
      - (planning|plan|plans|become|get|getting|avoid|previous|prior|last|past|trying for) (pregnant|pregnancy)
      - (when|while) (I|she|) pregnant
      - ectopic pregnancy
      - "# pregnancies"
      - "(mum|partner|wife) # / 40"
      - (normal|uncomplicated|uneventful|since) pregnancy
  late-pregnancy:
    label: second half of pregnancy
    history: true
    parent: pregnant
    said:
      - third trimester
      - (22|23|24|25|26|27|28|29|30|31|32|33|34|35|36|37|38|39|40|41) (weeks|wks|week) (pregnant|gestation|of gestation)
      - (24|26|27|28|29|30|31|32|33|34|35|36|37|38|39) / 40
      - I'm (24|25|26|27|28|29|30|31|32|33|34|35|36|37|38|39|40) weeks
      - (fetal|foetal) movements
      - baby's movements .. (reduced|less|slowed|stopped)
      - (felt|feel) (baby|bump|him|it) kick
      - (haven't|hasn't|not) felt .. kick
    never: (born|delivered|birth) .. (/ 40|gestation)
  hard-uterus:
    label: hard, tender or contracting uterus
    role: sign
    said:
      - (tender|woody|firm) uterus
      - (uterus|womb) .. (hard|woody|rigid|tense|tender)
      - bump (gone|went|going|goes) (rock|) (hard|rigid|tense|tight)
      - bump (rock hard|woody|rigid|tense)
      - contractions
      - pain (across|all over) bump
    never: (muscle|muscular|ventricular|atrial|premature|involuntary) contractions
  postpartum:
    label: recent childbirth or breastfeeding
    history: true
    said:
      - (postpartum|postnatal|breastfeeding|lactating)
      - post partum
      - (gave|giving|given) birth
      - (after|since) .. (delivery|birth of|caesarean|C section)
      - (just|recently) had (a|) baby
      - had (a|) baby .. (days|weeks) ago
  hirsutism:
    label: excess body hair
    said:
      - (hirsutism|hirsute)
      - (coarse|dark|thick|unwanted|excess|plucks|plucking|more) hair .. (chin|upper lip|face|chest)
      - hair (growing|growth|) (chin|upper lip)
      - (facial|excess|excessive|unwanted) hair
    never: hair (loss|fall|shedding)
  prolapse:
    label: vaginal bulge or dragging feeling
    said:
      - (bulge|lump|dragging|heaviness) ~ (vagina|vaginal|down below)
      - something coming down
      - heavy dragging
      - bulge .. (at|from|out of) opening
    never:
      - (tender|painful|hot) lump
      - lump .. (tender|painful)
  labial-lump:
    label: lump or swelling of the labia or vulva
    said:
      - (lump|swelling|mass) ~ (labia|labial|labium|vulva|vaginal opening)
      - (vulval|vulvar|labial) (lump|swelling|mass)
      - (swelling|lump) down below
      - (lump|swelling|mass|cyst|abscess) ~ introitus
      - (lump|swelling) .. side of opening
  breast-lump:
    label: breast lump
    said:
      - (lump|mass) ~ breast
      - lump .. boob
    never:
      - breast bone
      - body mass
  breast-pain:
    label: breast pain or redness
    said:
      - (breast|breasts) (pain|tender|tenderness|sore|red|hot)
      - (breast|breasts) .. (painful|tender|sore|red)
      - mastalgia
      - (hot|red|painful|tender|sore|pain) (L|R|) (breast|boob)
      - (hot|red|painful|tender|sore) (area|patch|wedge|lump) .. (breast|boob)
      - (hot|red|painful|tender) wedge
    never:
      - breast bone
      - breast (cancer|feeding|fed|milk)
  breast-skin:
    label: fixed lump, skin dimpling, or nipple change or discharge
    role: sign
    said:
      - peau d
      - nipple .. (inverted|retraction|retracted|inversion|pulled|discharge)
      - (dimpling|dimpled|puckering|puckered|puckers|tethering|tethered) ~ (breast|nipple|lump|boob)
      - skin (all|) (dimpling|dimpled|puckered|puckers|tethering|tethered)
      - (hard|fixed|irregular) (,|and|+|) (fixed|irregular|immobile) (lump|mass)
      - (lump|mass) .. (fixed|immobile|doesn't move)
      - (hard|craggy) (,|and|+|) (fixed|immobile|doesn't move)
      - (inverted|retracted) nipple
    never: (palm|hand) .. (puckered|puckers|dimpled)
  mobile-lump:
    label: smooth or mobile lump
    role: sign
    said:
      - (mobile|movable|moveable) .. (lump|mass)
      - (moves|slips) .. under .. (skin|fingers)
      - smooth .. (grape|marble|pea)
      - (smooth|rubbery|soft) (,|and|+|) (freely|) (mobile|moves)
      - (slides|slips) (away|about|around|) (from|under) fingers
      - (lump|mass) .. (mobile|slides|slips|moves about|moves around|moves freely)
    never:
      - mobile phone
      - (crawling|worm) .. moves
