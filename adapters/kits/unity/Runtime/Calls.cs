using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;

namespace MotionConformance
{
    /// <summary>A way in which games call LitMotion. The plain one gives every argument; each other changes one thing.</summary>
    enum Form
    {
        Plain, DefaultsLeftOut, UsedBuilder, Settings, OneState, TwoStates, ThreeStates, StructState,
        Try, Disposable, Composite, Text32, Text64, Text128, Text512,
    }

    /// <summary>The form of one run of a case. It notes the other forms that the case has a use for.</summary>
    sealed class Calls
    {
        // A fixed string spends three of its bytes on its length and its terminator.
        static readonly (Form Form, int Bytes)[] TextSizes = { (Form.Text32, 29), (Form.Text64, 61), (Form.Text128, 125), (Form.Text512, 509) };

        readonly SortedSet<Form> offered = new SortedSet<Form>();
        int? longestText;

        public Calls(Form form) => Form = form;

        public Form Form { get; }

        public IEnumerable<Form> OtherForms =>
            offered.Concat(TextSizes.Where(size => longestText <= size.Bytes).Select(size => size.Form));

        public bool LeaveOutDefaults => Use(Form.DefaultsLeftOut) || Use(Form.UsedBuilder);

        public string Description => Form switch
        {
            Form.DefaultsLeftOut => "arguments that are at their default are left out",
            Form.UsedBuilder => "a builder comes from the pool after another motion used it",
            Form.Settings => "a motion is created from MotionSettings",
            Form.OneState => "Bind has one state",
            Form.TwoStates => "Bind has two states",
            Form.ThreeStates => "Bind has three states",
            Form.StructState => "Bind has a struct for its state",
            Form.Try => "TryCancel and TryComplete are used",
            Form.Disposable => "a motion is ended through ToDisposable",
            Form.Composite => "a motion is ended through a CompositeMotionHandle",
            Form.Text32 => "text is a FixedString32Bytes",
            Form.Text64 => "text is a FixedString64Bytes",
            Form.Text128 => "text is a FixedString128Bytes",
            Form.Text512 => "text is a FixedString512Bytes",
            _ => "every argument is given",
        };

        public bool Use(Form form)
        {
            offered.Add(form);
            return form == Form;
        }

        /// <summary>Whether to make the call that sets an option.</summary>
        public bool Set(bool isDefault) => !(isDefault && LeaveOutDefaults);

        /// <summary>Takes each text that is given or written, since a size is only tried if it holds them all.</summary>
        public string Measured(string text)
        {
            longestText = Math.Max(longestText ?? 0, Encoding.UTF8.GetByteCount(text));
            return text;
        }
    }
}
