# A SerializableMotionSettings block in the form that Unity saves it.
# Ease 8 is OutCubic, so LitMotion ignores the default curve that Unity saves beside it. Right answer at 0.2 s: y = 1.75.
cases:
  - id: public/settings-as-saved
    motion:
      startValue: {x: 0, y: 0, z: 0}
      endValue: {x: 0, y: 2, z: 0}
      duration: 0.4
      ease: 8
      customEaseCurve:
        serializedVersion: 2
        m_Curve:
        - {serializedVersion: 3, time: 0, value: 0, inSlope: 0, outSlope: 0, tangentMode: 0, weightedMode: 0, inWeight: 0, outWeight: 0}
        - {serializedVersion: 3, time: 1, value: 1, inSlope: 0, outSlope: 0, tangentMode: 0, weightedMode: 0, inWeight: 0, outWeight: 0}
        m_PreInfinity: 2
        m_PostInfinity: 2
        m_RotationOrder: 4
      delay: 0
      delayType: 0
      loops: 1
      loopType: 0
      cancelOnError: 0
      skipValuesDuringDelay: 0
      immediateBind: 0
      schedulerType: 0
      additionalSettings: 0
    steps:
      - {tick: 0.2, expect: {value: [0, 1.75, 0]}}
