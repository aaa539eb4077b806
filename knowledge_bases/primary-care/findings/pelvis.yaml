# Written by a language model. No clinician has reviewed it. The format is in docs/reference/knowledge-base.md.
format: 2
findings:
  dysuria:
    label: pain on passing urine
    group: cystitis
    said:
      - (burning|burns|stinging|stings|pain|painful|hurts|cries) .. (urination|urinating|urinate|urinates|pee|peeing|pees|wee|weeing|wees|passing urine|pass urine|passes urine|micturition|PU|passing water|pass water|voiding)
      - (stinging|stings) (+|and|&|,) frequency
      - (pee|wee|urine|peeing|weeing) .. (burns|stings|hurts)
      - (razor|razors|glass) .. (pee|wee)
      - dysuria
  frequency:
    label: passing urine often
    group: cystitis
    said:
      - frequency
      - urinary urgency
      - frequent urination
      - (peeing|weeing|urinating|passing urine|pee|wee|passing water|PU|urinates) .. (often|frequently|lot|more|constantly|all time|every)
      - (toilet|loo|bathroom) .. (all time|constantly|every)
      - (needing|need|needs) to (pee|wee) .. (always|constantly|time)
      - always needing to (pee|wee)
      - (dozen|ten|twelve|fifteen) times a day
      - every (loo|toilet|bathroom) in town
      - freq
      - urinary symptoms
    opposite: (waterworks|urine|PU|urination) (normal|fine|ok|normally)
  nocturia:
    label: passing urine at night
    said:
      - nocturia
      - (up|wakes|waking) .. night .. (pee|wee|urinate|toilet|urine|loo|bathroom)
      - (up|wakes|waking) .. times .. night
  cloudy-urine:
    label: cloudy or smelly urine
    said: (cloudy|smelly|foul|offensive|strong|smells|malodorous) ~ (urine|wee|pee|nappies)
  urine-nitrites:
    label: nitrites or white cells in the urine
    role: test
    said: [(nitrites|nitrite|pyuria|leukocytes|leucocytes|leuks), leukocyte esterase]
  haematuria:
    label: blood in the urine
    said:
      - haematuria
      - blood .. (urine|wee|pee)
      - (red|pink|bloody) (urine|wee|pee)
      - (peeing|urinating|weeing) blood
      - (dipstick|dip|urinalysis) .. blood
  proteinuria:
    label: protein in the urine
    role: test
    said: [proteinuria, (frothy|foamy) urine, protein ~ (urine|dipstick|dip|urinalysis)]
  weak-stream:
    label: weak urinary stream
    said:
      - (weak|poor|slow) (stream|flow)
      - (hesitancy)
      - terminal dribbling
      - (dribbles|dribbling|dribble) .. (after|afterwards|end)
      - incomplete (bladder emptying|voiding)
      - bladder .. (empty|empties)
      - (strain|push|wait|waits|straining) to (pee|wee|start|void|pass urine)
      - (enlarged) prostate
      - prostate .. enlarged
      - (feeble|slow|thin) trickle
      - stops and starts
      - never .. empty
  retention:
    label: inability to pass urine
    said:
      - retention
      - (cannot|not|hasn't|haven't|difficulty|trouble) .. (pass urine|passed urine|passing urine|pee|wee|urinate|void|urinating|voided|peed|pass water)
      - (palpable|distended) bladder
      - (push|strain) to (pee|wee)
      - cannot (go|empty) .. (bladder|hours)
    never: [water retention, fluid retention]
  low-urine:
    label: passing little urine
    said: [(oliguria|anuria), (reduced|decreased|little|less|low) (urine|urine output)]
  incontinence:
    label: loss of bladder or bowel control
    said:
      - (incontinent|incontinence)
      - (wet|wetting|soiled) (himself|herself|myself)
      - (leaks|leaking|leak|leakage) ~ urine
      - (lost|loss) .. (bladder|bowel) control
      - (leaked|wet|wee) .. (without knowing|without realising|without noticing)
      - (leak|leaked|leaking|leaks) .. (wee|pee)
      - (wears|wear|wearing) pads
      - (don't|doesn't|not) always make it
      - (bladder|bowel|sphincter) (dysfunction|disturbance|symptoms)
  stress-leak:
    label: leaking urine on coughing or lifting
    parent: incontinence
    said:
      - (leak|leaks|leaking|wet myself|wets herself) .. (cough|coughs|coughing|sneeze|sneezes|sneezing|laugh|laughs|laughing|jumping)
  perineal-pain:
    label: perineal pain or a tender prostate
    said:
      - (perineal|perineum) (pain|discomfort|ache)
      - (tender|boggy) ~ prostate
      - pain .. (perineum|between scrotum|ejaculation)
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
      - (left|right) ball
  testicle-swelling:
    label: swelling or lump in the scrotum
    said:
      - (lump|swelling|mass|swollen|enlarged|heavy|heaviness|bigger) ~ (testicle|testicular|testis|scrotum|scrotal|hemiscrotum)
  high-testicle:
    label: high-riding testicle
    role: sign
    said:
      - high riding
      - (horizontal|transverse) lie
      - absent cremasteric
      - cremasteric reflex absent
      - (testicle|testis) .. (high|higher)
      - (sitting|sits|riding|lies) (higher|high)
  soft-scrotum:
    label: soft scrotal swelling that glows or feels like worms
    role: sign
    said: [(transilluminates|transillumination), bag of worms]
  penile-discharge:
    label: discharge from the penis
    said: [(discharge|pus|drip) ~ (penis|penile|urethra|urethral), (drip|discharge) .. tip]
  sore-glans:
    label: sore, red glans or foreskin
    said: [(glans|foreskin), (tip|end|head) of penis]
  genital-sores:
    label: genital blisters or ulcers
    said: (blisters|ulcers|sores|vesicles|ulcer) ~ (genital|genitals|vulva|vulval|vulvar|labia|penis|penile)
  vaginal-discharge:
    label: vaginal discharge
    said: [(vaginal|PV|cervical) .. discharge, discharge .. (vagina|down below|PV|cervix)]
  curd-discharge:
    label: thick, white vaginal discharge
    parent: vaginal-discharge
    said: [cottage cheese, (thick|white|curdy|curd) .. white discharge, (curdy|curd|cheesy) .. discharge]
  fishy-discharge:
    label: thin, fishy vaginal discharge
    parent: vaginal-discharge
    said: [fishy, (grey|gray|thin) .. discharge, clue cells]
  vulval-itch:
    label: vulval itching or soreness
    said:
      - (itch|itchy|itching|sore|soreness|irritation|pruritus) ~ (vulva|vulval|vulvar|vagina|vaginal|down below|down there)
  vaginal-dryness:
    label: vaginal dryness
    said: [vaginal dryness, dry .. (vagina|down below)]
  painful-sex:
    label: pain during sex
    said: [dyspareunia, (pain|painful|hurts|sore|uncomfortable) ~ (sex|intercourse), sex .. (hurts|painful|sore)]
  cervical-tenderness:
    label: cervical motion tenderness
    role: sign
    said: [cervical (motion|excitation), adnexal tenderness, CMT]
  vaginal-bleeding:
    label: unexpected vaginal bleeding
    said:
      - (vaginal|PV|intermenstrual|postcoital|postmenopausal) (bleeding|bleed|blood)
      - (spotting|PMB|IMB)
      - (bleeding|blood) .. (vagina|after sex|between periods|down below)
      - passing .. (clots|tissue)
      - blood .. (knickers|underwear|pad|pants)
      - brown (spotting|discharge)
  heavy-periods:
    label: heavy periods
    said:
      - menorrhagia
      - (periods|period|menses|menstrual) .. (heavy|heavier)
      - heavy (menses|menstrual|period)
      - flooding
      - (periods|period) .. clots
      - clots like
      - (super|) (tampon|pad) .. (hour|hours)
  painful-periods:
    label: painful periods
    said:
      - dysmenorrhoea
      - (period|periods|menstrual) (pain|cramps)
      - (pain|worse|cramps) .. (periods|period|menses|menstruation)
      - periods .. (painful|agony|crippling)
  irregular-periods:
    label: irregular or infrequent periods
    said:
      - oligomenorrhoea
      - (periods|cycles|menses|cycle) .. (irregular|erratic|infrequent|lighter|stopped)
      - irregular (periods|cycles|menses)
    opposite: regular (periods|cycles)
  missed-period:
    label: missed period
    said:
      - amenorrhoea
      - (missed|late|overdue) (period|periods)
      - period .. late
      - (LMP|last period|last menstrual period) .. (6|7|8|9|10|six|seven|eight|nine|ten) (weeks|wks|/ 52)
      - (LMP|last period|last proper period|last normal period|last menstrual period) .. (6|7|8|9|10|six|seven|eight|nine|ten) (weeks|wks|wk|w|/ 52)
      - (6|7|8|9|six|seven|eight|nine) weeks .. (since|after) .. (period|LMP)
      - no period
  pregnant:
    label: pregnancy
    history: true
    said:
      - (pregnant|gestation|primigravida|primip|trimester|gravid)
      - positive (pregnancy test|hCG|urine hCG)
      - (pregnancy test|hCG) .. positive
      - "# / 40"
      - "# weeks (gone|along)"
    opposite:
      - negative (pregnancy test|hCG)
      - (pregnancy test|hCG) negative
      - (PT|hCG|UPT|bHCG|pregnancy test) (neg|-ve)
  late-pregnancy:
    label: second half of pregnancy
    history: true
    parent: pregnant
    said:
      - third trimester
      - (22|23|24|25|26|27|28|29|30|31|32|33|34|35|36|37|38|39|40|41) (weeks|wks|week) (pregnant|gestation|of gestation)
      - (24|26|27|28|29|30|31|32|33|34|35|36|37|38|39) / 40
      - (fetal|baby's) movements
      - I'm (24|25|26|27|28|29|30|31|32|33|34|35|36|37|38|39|40) weeks
      - (felt|feel) .. kick
  hard-uterus:
    label: hard, tender uterus
    role: sign
    said:
      - (uterus|womb|bump) .. (hard|woody|rigid|tense|tender)
      - (tender|woody|firm) uterus
      - contractions
      - (pain|hard) .. bump
  postpartum:
    label: recent childbirth or breastfeeding
    history: true
    said:
      - (postpartum|postnatal|breastfeeding|lactating)
      - post partum
      - (gave|giving|given) birth
      - (after|since) .. (delivery|birth of|caesarean|C section)
      - had (a|her|my) baby
  hirsutism:
    label: excess body hair
    said: [(hirsutism|hirsute), (hair|hairs) .. (chin|upper lip|face), (facial|excess) hair]
  prolapse:
    label: vaginal bulge or dragging feeling
    said:
      - (bulge|lump|dragging|heaviness) ~ (vagina|vaginal|down below)
      - something coming down
      - (bulge|lump) .. opening
      - heavy dragging
  labial-lump:
    label: tender lump of the labia
    said:
      - (lump|swelling|mass) ~ (labia|labial|labium|vulva|vaginal opening)
      - (vulval|vulvar|labial) (lump|swelling|mass)
      - introitus
      - (swelling|lump) down below
  breast-lump:
    label: breast lump
    said: [(lump|mass) ~ breast, lump .. boob]
  breast-pain:
    label: breast pain
    said:
      - (breast|breasts) (pain|tender|tenderness|sore|red|hot)
      - (breast|breasts) .. (painful|tender|sore|red)
      - mastalgia
      - (hot|red|painful|tender|sore|hard) .. breast
      - wedge
    never: breast bone
  breast-skin:
    label: fixed lump, skin dimpling or a changed nipple
    role: sign
    said:
      - (dimpling|dimpled|puckering|puckered|tethering|tethered)
      - peau d
      - nipple .. (inverted|retraction|retracted|inversion|pulled|discharge)
      - (hard|fixed|irregular) .. (fixed|irregular|immobile)
      - (puckers|doesn't move)
      - hard .. (doesn't move|fixed)
  mobile-lump:
    label: smooth, mobile lump
    role: sign
    said:
      - (smooth|rubbery|soft) .. (mobile|moves)
      - (mobile|movable|moveable) .. (lump|mass)
      - (moves|slips) .. under .. (skin|fingers)
      - (slides|slips) .. (fingers|around|about)
      - smooth .. (grape|marble|pea)
