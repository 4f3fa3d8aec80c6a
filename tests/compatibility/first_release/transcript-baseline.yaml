# Known differences from LitMotion, kept by motion-conformance's --update-baseline.
# Say why in `reason`, under a rule or under a single case. Updates keep the reasons.
format: 1
library: early-port
differences:
  no-rule:
    reason: ''
    cases:
      ours/order:
        observed: 'step 5, order of events: a.value, b.value, c.value'
        fingerprint: 60b8719f507e
      ours/yoyo-out_quad/seek:
        observed: 'step 2, value written by m: 5.625'
        fingerprint: a3383716a872
      ours/yoyo-out_quad/tick:
        observed: 'step 2, value written by m: 5.625'
        fingerprint: 028e7de260fb
observations:
- active
- cancel
- complete
- completed_loops
- loop
- loop_count
- order
- playing
- refusal
- status
- time
- value
- writes
passing:
- ours/hitch
