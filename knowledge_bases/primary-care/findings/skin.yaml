# Written by a language model. No clinician has reviewed it. The format is in docs/reference/knowledge-base.md.
format: 2
findings:
  rash:
    label: rash
    said:
      - (rashes|spots|eruption|exanthem|blotches|blotchy|papules|maculopapular)
      - (red|pink) (patches|patch|bumps|marks|dots)
      - skin (lesions|changes)
      - (bumps|macules|lesions) (on|over|across|all over|cover) (skin|trunk|arms|legs|body|wrists)
    never:
      - (white|black|dark|blind|bald|tender|sore|floating|flashing|bright|age|liver) spots
      - (see|seeing|saw) spots in
      - seeing spots
      - spots (in|before|in front of) (vision|eyes|eye|sight)
      - spots of blood
      - spots on (tonsils|throat|lung|liver)
      - (tooth|teeth) eruption
  itch:
    label: itching
    said: (itchy|itch|itches|pruritus|pruritic|scratching)
    never: itching to
  weals:
    label: hives or raised weals
    parent: rash
    said:
      - (hives|weals|wheals|welts|urticaria|urticarial)
      - nettle (rash|stings)
      - raised (,|and|) (red|pink|) (,|and|) itchy (rash|bumps|lumps|blotches|patches)
      - raised (red|pink|) blotches
      - itchy (,|and|) raised (red|pink|) (rash|bumps|lumps|blotches|patches)
      - raised patches .. (appear|come and go|fade)
    details: (rash|they|patches|blotches|spots) (keep|) (move|moves|moving) around
  blisters:
    label: blisters
    parent: rash
    said: [(blister|blistering|vesicles|vesicular|bullae), fluid filled (spots|bumps|lesions|bubbles)]
    never:
      - vesicular (mole|breath|breathing|sounds|BS)
      - (sounds|BS|chest) vesicular
      - blister (pack|packs|strip)
      - seminal vesicles
  band-rash:
    label: rash in a band or on one side
    parent: rash
    said:
      - (dermatome|dermatomal) (rash|vesicles|blisters|eruption)
      - (rash|vesicles|blisters) .. (dermatome|dermatomal)
      - (band|stripe|strip|belt) of .. (blisters|rash|vesicles|spots)
      - (rash|blisters|vesicles) .. (in|like) (a|) (band|stripe|strip)
    details:
      - (one|left|right) side of (chest|back|trunk|forehead|waist)
      - (dermatome|dermatomal)
      - (stops|stopping) at midline
  crops:
    label: spots that come in crops or scab over
    parent: rash
    said:
      - crops of .. (spots|blisters|vesicles|papules|bumps)
      - (spots|blisters|vesicles|lesions) .. (different|various|all) stages
    details: [(scabbed|scabbing|scabs|crusted over|crusting over), (in|new|fresh) crops, (different|various|all) stages]
  non-blanching:
    label: purple or non-blanching rash
    question: Any rash that does not fade on pressure?
    parent: rash
    said:
      - (petechiae|petechial|purpura|purpuric|nonblanching)
      - non blanching
      - (purple|purplish) (spots|rash|blotches|dots|marks)
      - (doesn't|not|don't|won't) blanch
      - (doesn't|not|don't|won't) (fade|disappear) .. (glass|tumbler|press|pressed|pressure)
      - (pinprick|pinpoint) (red|purple|) (spots|dots)
    details: (doesn't|not|don't|won't) fade
    never: [(palatal|palate) petechiae, petechiae on (soft|) palate, purple stretch marks]
  on-buttocks:
    label: rash on the buttocks or legs
    question: Any rash on the buttocks and legs?
    parent: rash
    details:
      - (buttocks|bottom) and .. (legs|shins|thighs)
      - (legs|shins|thighs) and (buttocks|bottom)
      - palpable purpura
  hands-and-feet:
    label: rash on the hands or feet
    question: Any rash on the palms and soles?
    parent: rash
    details: ["(on|over|of) (hands|palms|fingers) (and|,|&) (feet|soles)", on (palms|soles)]
  red-cheeks:
    label: red cheeks or a lacy rash
    said:
      - slapped (cheek|cheeks)
      - (cheeks|face) .. (been|look|looks|like) slapped
      - (red|rosy|flushed) cheeks
      - cheeks (bright|really|went|go|turned|) (bright|) (red|flushed)
      - (lacy|lacelike|lace like)
      - reticular (rash|erythema)
  face-down:
    label: rash that began on the face or looks like measles
    parent: rash
    said: (Koplik|Koplik's|morbilliform)
    details: (started|began|starting|appeared) (on|at|behind) (face|ears|hairline|forehead)
  sandpaper:
    label: rash like sandpaper
    parent: rash
    said: [(sandpaper|sandpapery) rash, rough (red|pink|papular|blanching|) (red|) rash, Pastia]
    details: (sandpaper|sandpapery)
    never: [(throat|eyes|eye|tongue) like sandpaper, (swallowing|swallow) sandpaper]
  after-fever:
    label: rash that came as the fever ended
    parent: rash
    details:
      - (fever|temperature) (then|suddenly|just|finally|) (broke|settled|gone|stopped|resolved|subsided|disappeared)
  dry-skin:
    label: dry, flaky or cracked skin
    said:
      - (skin|hands) (getting|gone|got|really|so|all|) (dry|cracked|flaky)
      - skin .. and cracked
      - xerosis
      - (dry|cracked|flaky|rough|lichenified) (itchy|scaly|thickened|) (skin|patches|hands)
      - dry (,|and) (itchy|scaly|flaky) (skin|hands)
      - dry .. patches
    never:
      - skin warm (,|and|) dry
      - warm (,|and|) dry skin
      - dry (cough|mouth|eyes) .. patches
  flexures:
    label: rash in the creases of elbows or knees
    parent: rash
    said:
      - flexural
      - (rash|patches) .. (flexures|antecubital|popliteal)
      - (rash|patches) .. (creases|crease|folds|inside|behind|backs) (elbows|knees)
      - (itchy|eczema) (creases|inside|behind|backs) (elbows|knees)
    details:
      - flexures
      - (antecubital|popliteal) fossae
      - (creases|crease|folds) (elbows|knees)
      - (elbow|knee) creases
      - (behind|backs of) knees
    never: patch behind knee
  scaly-plaques:
    label: scaly plaques or pitted nails
    parent: rash
    said:
      - (silvery|silver|thick|white) (white|) (scale|scales|scaly)
      - silvery (white|) (flakes|patches|plaques)
      - (scaly|psoriatic|psoriasis|demarcated) (red|pink|erythematous|) plaques
      - plaques .. (scale|scaly|elbows|knees|scalp)
      - nail pitting
      - pitted nails
    details: [(patches|rash) (elbows and knees|knees and elbows), extensor (surfaces|aspects), silvery]
  ring:
    label: round or ring-shaped rash
    parent: rash
    said:
      - (annular|circular|ring shaped|ring like) (red|pink|scaly|itchy|erythematous|) (rash|patch|lesion|plaque)
      - round (red|pink|scaly|itchy|) (rash|patch)
      - (rash|patch) .. (a ring|ring shaped|annular|circular)
      - central clearing
    details: [(clear|clearing|clearer) in (centre|center|middle), (red|scaly) ring]
    never: round patches of (complete|) (hair loss|baldness)
  target:
    label: expanding or target-like rash
    parent: rash
    said:
      - (bullseye|bull's eye)
      - erythema migrans
      - target (lesion|lesions|rash)
      - (expanding|enlarging) (red|pink|circular|round|) (rash|patch|ring|circle)
  herald-patch:
    label: one large patch, or many oval ones
    question: Was there one large patch, and then many oval ones on the trunk?
    parent: rash
    said:
      - (herald patch|collarette)
      - Christmas tree (pattern|distribution|rash)
      - oval (pink|red|scaly|salmon|) (scaly|) (patches|spots|macules|plaques)
      - single .. (scaly|pink|red|oval) patch
    details: (larger|large|single|bigger) patch
  honey-crust:
    label: golden crusts
    parent: rash
    said:
      - (honey|golden|yellow|yellowish) (coloured|brown|) (crust|crusts|crusted|crusting|scabs|crusty)
      - (crusts|scabs) .. (cornflakes|honey|golden)
    never: (yellow|yellowish) (crust|crusts|crusting) .. (eye|eyes|lashes|eyelashes|lids|eyelids)
  burrows:
    label: burrows or a rash between the fingers
    parent: rash
    said: [(burrows|burrow), (rash|bumps|spots|itchy|itch|tracks|papules) .. (finger webs|web spaces|between fingers)]
    details: (finger webs|web spaces|between fingers)
  between-toes:
    label: cracked or itchy skin between the toes
    said:
      - (skin|cracked|itchy|itch|peeling|soggy|macerated|rash|split|flaky|fissures) .. between .. toes
      - between .. toes .. (cracked|itchy|peeling|soggy|macerated|split|fissured|white)
  acne:
    label: pimples, blackheads or greasy skin
    said:
      - (pimples|blackheads|whiteheads|comedones|acne|zits)
      - (pustules|spots) .. (face|forehead|chin|jawline) .. (back|chest)
      - (greasy|oily) skin
  flushing:
    label: flushing or lasting redness of the face
    said:
      - (telangiectasia|telangiectasias)
      - (face|facial|cheeks) ~ (flushing|flushes)
      - (redness|red) .. (cheeks and nose|nose and cheeks)
      - (broken|visible|thread) (veins|vessels|capillaries) .. (face|cheeks|nose)
      - (and|with|has) flushing
  butterfly:
    label: rash across the cheeks or brought on by sun
    parent: rash
    said: [(malar|butterfly|photosensitive) (shaped|) (rash|erythema|eruption), rash across cheeks]
    details:
      - (worse|worsens|flares|out|comes up) (in|after|with) (sun|sunlight)
      - (malar|butterfly) (distribution|pattern|shape)
      - photosensitive
  dandruff:
    label: dandruff or scale on the scalp or face
    said: [(dandruff|cradle cap), (flaky|flaking|scaly|scale|greasy|flakes) ~ (scalp|eyebrows|nasolabial)]
  lice:
    label: itchy scalp, or nits
    said:
      - (nits|lice)
      - (itchy|scratching|itching) (scalp|head)
      - scalp (itchy|itches)
      - (white specks|eggs) .. (hair|hairs)
  nappy-rash:
    label: rash in the nappy area
    parent: rash
    said:
      - (sore|red|redness) .. (bottom|buttocks) .. (nappy|diaper|wiped|labia)
      - (nappy|diaper) rash
      - (red|redness|sore|raw) .. (nappy|diaper) area
    details: (nappy|diaper) area
  red-hot-skin:
    label: area of red or hot skin
    question: Any area of red, hot, swollen skin?
    said:
      - (red|redness|erythema|erythematous) (,|+|and|or|/|) (hot|warm|warmth)
      - (red|redness|erythema) (,|and|) (swollen|tender|sore|painful) (,|+|and) (hot|warm|warmth)
      - (hot|warm|warmth) (,|+|and|) (red|redness|erythema|erythematous)
      - (redness|erythema|red patch|red area) .. spreading
      - (spreading|tracking|expanding) (redness|erythema)
      - (leg|shin|calf|arm|foot|area|wound|lump) .. (hot|warm) to touch
      - (hot|warm) (+|and|,) tender to touch
      - red (streak|streaks|line) .. (arm|leg|calf|thigh|forearm|shin|skin|wound)
      - red streaks
      - (shin|leg|arm|calf|skin) (gone|went|turned|all|bright|really|) red
      - (redness|erythema) .. cm
      - (redness|erythema) (round|around) (wound|cut|bite|graze|it)
      - surrounding (erythema|redness)
      - shiny red
    never:
      - red streaks .. (phlegm|sputum|stool|poo|vomit|blood|mucus)
      - (face|cheeks|eye|eyes) .. (hot and red|red and hot)
  pus-lump:
    label: tender or red lump, or boil
    said:
      - (abscess|fluctuant|fluctuance|furuncle|carbuncle|boils)
      - (a|big|painful) boil
      - pus ~ lump
      - (swelling|boil|spot) .. (draining|oozing|leaking) pus
      - (painful|tender) (red|) (lump|nodule)
      - red lump
      - (lump|boil|spot|it) .. (come|came|coming) to a head
      - (lump|swelling|gone) squishy
      - (yellow point|white head|yellow head)
    never:
      - a boiling
      - (liver|lung|brain|diverticular|pelvic|epidural|renal) abscess
  nail-fold:
    label: pain, redness or swelling beside a nail
    said:
      - (pain|painful|sore|red|swollen|pus|throbbing|tender) .. (side|edge|around|beside|base) (nail|toenail|fingernail)
      - (ingrown|ingrowing) (nail|toenail)
      - (nail|toenail|fingernail|cuticle) (fold|edge|bed|) (red|swollen|inflamed|digging)
      - paronychia
  thick-nails:
    label: thick or discoloured nails
    said:
      - (thick|thickened|yellow|crumbly|crumbling|discoloured) (nail|nails|toenail|toenails)
      - (nail|nails|toenail|toenails) (gone|turned|going|) (thick|thickened|yellow|crumbly|crumbling|discoloured)
  skin-necrosis:
    label: dusky, blackening or crackling skin
    role: sign
    said:
      - (dusky|necrotic|violaceous|blackened) (skin|patches|area|centre|edges|tissue|toe|toes)
      - (skin|area|wound|leg|foot|toe) .. (dusky|necrotic|blackened)
      - skin necrosis
      - (haemorrhagic|purple|dark) (bullae|blisters)
      - (subcutaneous|surgical) (emphysema|gas|crepitus)
      - (skin|patch|area|wound|redness|leg|thigh) .. (turning|turned|going) (purple|black)
      - (feels|skin) (crackly|crackles)
      - like bubble wrap
      - dusky (purple|grey|discolouration)
      - (turning|turned|going) (purple|black) .. blisters
    never: chest (crackly|crackles)
  skin-peeling:
    label: peeling skin or raw lips
    said:
      - (peeling|sloughing|desquamation|Nikolsky)
      - (skin|fingers|hands|feet) .. (peel|peels)
      - raw (lips|mouth|mucosa)
      - erosions .. (lips|mucosa)
      - mucosal (involvement|erosions)
      - skin .. coming (away|off)
      - lips .. raw
    never: peeling (potatoes|onions|vegetables|paint|wallpaper)
  leg-ulcer:
    label: ulcer or open sore on the leg or foot
    said:
      - (ulcer|open sore|hole) (on|in|over|under|above) .. (foot|toe|ankle|shin|heel|leg|malleolus|sole|gaiter)
      - (a sore|open wound) on (foot|toe|ankle|shin|heel|leg|sole)
      - (foot|leg|heel|toe|ankle|venous) ulcer
      - ulcer (l|r|) (foot|toe|ankle|shin|heel|malleolus|sole|gaiter)
  mole:
    label: mole or dark skin lesion
    question: Any changing mole?
    said:
      - (mole|naevus|nevus)
      - freckle .. (changed|grown|bigger|darker|bleeding)
      - (pigmented|dark|black|brown) (skin|) lesion
      - (dark|black|brown) (patch|mark) .. (changed|grown|bigger|darker)
      - (lesion|patch|freckle|mark) .. (irregular|uneven|ragged|jagged|notched) (border|edge)
    never: (vesicular|hydatidiform) mole
  non-healing:
    label: pearly or non-healing skin sore
    question: Any skin sore that does not heal?
    said:
      - (won't|not|never|doesn't|hasn't|non) (heal|heals|healing|healed)
      - (scabs|crusts) .. bleeds
      - (bleeds) .. (scabs|crusts)
      - pearly (nodule|papule|lump|bump|lesion|edge|border)
      - rolled (edge|border)
      - keeps (scabbing|crusting)
      - (sore|spot|scab|lesion|mole) .. keeps bleeding
    never: (fracture|bone) .. (not|never|hasn't) healed
  warts:
    label: warts or small dimpled bumps
    said:
      - (dimple|dent) .. (centre|center|middle)
      - (flesh|skin) coloured (bumps|papules)
      - (wart|verruca|verrucae|umbilicated|warty)
      - like (a|) (little|small|tiny|) cauliflower
  skin-lump:
    label: painless lump or lump under the skin
    said:
      - (lump|bump|nodule) .. under skin
      - punctum
      - subcutaneous (lump|nodule|mass|swelling)
      - painless lump
  hair-loss:
    label: hair loss
    said:
      - (alopecia|bald|balding)
      - hair .. (falling out|thinning|coming out)
      - hair (getting|got|gone|) (thin|thinner)
      - (thinning|losing) hair
  dark-skin:
    label: darkening skin or a craving for salt
    said:
      - (hyperpigmentation|bronzed)
      - hyperpigmented (skin|creases|palmar|gums|scars|buccal)
      - (looks|skin|more) tanned
      - (craving|craves|crave) .. (salt|salty)
      - salt craving
      - skin (getting|got|gone|turned|) (darker|darkened|darkening)
      - where I got tan
      - tan .. (without|no|out of) sun
  pica:
    label: craving ice, brittle nails or a sore tongue
    said:
      - (pica|koilonychia|glossitis|cheilitis)
      - (craving|chewing|eating|crave|craves) ice
      - (brittle|spoon) nails
      - (smooth|beefy|sore) tongue
    never: sores on tongue
