// What a case asks for. Times are seconds, and the suite's specification has the meanings. Keep this file as it is.

#nullable disable

using System;
using System.Collections.Generic;
using System.Linq;

namespace MotionConformance
{
    public enum Op
    {
        Create, Sequence, Seek, SetSpeed, Preserve, Complete, Cancel,
        Pause, Resume, Restart, Reverse, Revert, Use, Target, Call, Add, Remove,
    }

    public enum Kind { Float, Double, Int, Long, Vector, Color, Rect, Quaternion, Punch, Shake, Text }
    public enum DelayType { FirstLoop, EveryLoop }
    public enum LoopType { Restart, Flip, Incremental, Yoyo }
    public enum Rounding { ToEven, AwayFromZero, ToZero, ToPositiveInfinity, ToNegativeInfinity }
    public enum Scramble { None, Uppercase, Lowercase, Numerals, All, Custom }
    public enum Place { Append, Join, Insert, Interval }

    /// <summary>Any step but a tick. An op that has no class of its own, such as cancel or pause, has no more than this.</summary>
    public class Step
    {
        readonly JsonObject fields;

        internal Step(JsonObject fields) => this.fields = fields;

        internal JsonObject Fields => fields;
        public Op Op => fields.Word<Op>("op");
        /// <summary>Empty for a use.</summary>
        public string Motion => Op == Op.Use ? "" : fields.Text("motion");
        /// <summary>Of a create, a sequence or a call. Events sees to these.</summary>
        public IReadOnlyList<Reaction> On => fields.List("on", each => new Reaction(each)) ?? new List<Reaction>();

        internal static Step Read(JsonObject fields) => fields.Word<Op>("op") switch
        {
            Op.Create => new CreateStep(fields),
            Op.Sequence => new SequenceStep(fields),
            Op.Seek => new SeekStep(fields),
            Op.SetSpeed => new SetSpeedStep(fields),
            Op.Use => new UseStep(fields),
            Op.Target => new TargetStep(fields),
            Op.Add => new AddStep(fields),
            Op.Remove => new RemoveStep(fields),
            _ => new Step(fields),
        };
    }

    public sealed class SeekStep : Step
    {
        internal SeekStep(JsonObject fields) : base(fields) { }

        public double Time => Fields.Double("time");
    }

    public sealed class SetSpeedStep : Step
    {
        internal SetSpeedStep(JsonObject fields) : base(fields) { }

        public double Speed => Fields.Double("speed");
    }

    /// <summary>Asks for one of the hello's variants, for the rest of the case.</summary>
    public sealed class UseStep : Step
    {
        internal UseStep(JsonObject fields) : base(fields) { }

        public string Variant => Fields.Text("variant");
    }

    /// <summary>Makes an object that holds a number, for motions to share.</summary>
    public sealed class TargetStep : Step
    {
        internal TargetStep(JsonObject fields) : base(fields) { }

        public double Value => Fields.Double("value");
    }

    /// <summary>Adds a child to a sequence that plays.</summary>
    public sealed class AddStep : Step
    {
        internal AddStep(JsonObject fields) : base(fields) { }

        public Item Item => new Item((JsonObject)Fields["item"]);
    }

    /// <summary>Takes a child out of a sequence that plays.</summary>
    public sealed class RemoveStep : Step
    {
        internal RemoveStep(JsonObject fields) : base(fields) { }

        public string Child => Fields.Text("child");
    }

    /// <summary>What a motion and a sequence have in common.</summary>
    public abstract class TimingStep : Step
    {
        internal TimingStep(JsonObject fields) : base(fields) { }

        /// <summary>Such as "InOutQuad".</summary>
        public string Ease => Fields.Text("ease");
        public double Delay => Fields.Double("delay");
        public DelayType DelayType => Fields.Word<DelayType>("delay_type");
        public bool SkipValuesDuringDelay => Fields.Flag("skip_values_during_delay");
        /// <summary>The number of plays. Negative for a motion that never ends.</summary>
        public int Loops => Fields.Int("loops");
        public LoopType LoopType => Fields.Word<LoopType>("loop_type");
        public bool ImmediateBind => Fields.Flag("immediate_bind");
        public bool IgnoreTimeScale => Fields.Flag("ignore_time_scale");
        /// <summary>Null for the default one.</summary>
        public string Dispatcher => Fields.Has("dispatcher") ? Fields.Text("dispatcher") : null;
        /// <summary>Call Events.Start from the library's start callback.</summary>
        public bool ReportsStart => Fields.Flag("reports_start");
        /// <summary>It may be restarted or sought after its end, so the library must not dispose of it.</summary>
        public bool Kept => Fields.Flag("kept");
    }

    public sealed class CreateStep : TimingStep
    {
        internal CreateStep(JsonObject fields) : base(fields) { }

        public Kind Kind => Fields.Word<Kind>("kind");
        public Value From => new Value(Fields["from"]);
        public Value To => new Value(Fields["to"]);
        public double Duration => Fields.Double("duration");
        /// <summary>Takes the place of the ease, unless it is null.</summary>
        public IReadOnlyList<CurveKey> Curve => Fields.List("curve", each => new CurveKey(each));
        public bool CancelOnError => Fields.Flag("cancel_on_error");
        /// <summary>The name of a target, or null. Writes are reported under that name.</summary>
        public string WritesTo => Fields.Has("writes_to") ? Fields.Text("writes_to") : null;
        /// <summary>The start value is what the target holds when the motion begins. Do not pass From on.</summary>
        public bool ReadsStart => Fields.Flag("reads_start");
        /// <summary>Give the library the end as an offset from the start.</summary>
        public bool Relative => Fields.Flag("relative");

        /// <summary>Only of an int or a long.</summary>
        public Rounding Rounding => Fields.Word<Rounding>("rounding");
        /// <summary>Only of a punch or a shake.</summary>
        public int Frequency => Fields.Int("frequency");
        /// <summary>Only of a punch or a shake.</summary>
        public double DampingRatio => Fields.Double("damping_ratio");
        /// <summary>Only of a shake or a text.</summary>
        public uint Seed => checked((uint)Fields.Double("seed"));
        /// <summary>Only of a text.</summary>
        public bool RichText => Fields.Flag("rich_text");
        /// <summary>Only of a text.</summary>
        public Scramble Scramble => Fields.Word<Scramble>("scramble");
        /// <summary>The alphabet of Scramble.Custom, or else empty.</summary>
        public string ScrambleCharacters => Fields.Has("scramble_characters") ? Fields.Text("scramble_characters") : "";
    }

    public sealed class SequenceStep : TimingStep
    {
        internal SequenceStep(JsonObject fields) : base(fields) { }

        public IReadOnlyList<Item> Items => Fields.List("items", each => new Item(each));
    }

    public sealed class Item
    {
        readonly JsonObject fields;

        internal Item(JsonObject fields) => this.fields = fields;

        public Place Place => fields.Word<Place>("place");
        /// <summary>Of all but an interval.</summary>
        public string Motion => fields.Text("motion");
        /// <summary>Only of an insert.</summary>
        public double At => fields.Double("at");
        /// <summary>Only of an interval.</summary>
        public double Duration => fields.Double("duration");
    }

    /// <summary>At the nth firing of an event, its callback makes steps and may then throw.</summary>
    public sealed class Reaction
    {
        readonly JsonObject fields;

        internal Reaction(JsonObject fields) => this.fields = fields;

        public string Event => fields.Text("event");
        public int Nth => fields.Int("nth");
        public IReadOnlyList<Step> Steps => fields.List("steps", Step.Read);
        public bool Throws => fields.Flag("throws");
    }

    /// <summary>A tangent may be infinite. A missing weight is a third.</summary>
    public sealed class CurveKey
    {
        readonly JsonObject fields;

        internal CurveKey(JsonObject fields) => this.fields = fields;

        public double Time => fields.Double("time");
        public double Value => fields.Double("value");
        public double InTangent => fields.Double("in_tangent");
        public double OutTangent => fields.Double("out_tangent");
        public double? InWeight => fields.Has("in_weight") ? fields.Double("in_weight") : (double?)null;
        public double? OutWeight => fields.Has("out_weight") ? fields.Double("out_weight") : (double?)null;
    }

    /// <summary>A start or an end, in the form that the motion's kind has.</summary>
    public sealed class Value
    {
        readonly object content;

        internal Value(object content) => this.content = content;

        /// <summary>Also an int or a long, which is specified only as far as a double holds it.</summary>
        public double Number => (double)content;
        public string Text => (string)content;
        /// <summary>Whether it came as a list, which a punch or a shake may or may not.</summary>
        public bool HasComponents => content is List<object>;
        /// <summary>A single number counts as one component.</summary>
        public float[] Components =>
            content is List<object> items ? items.Select(Convert.ToSingle).ToArray() : new[] { (float)Number };
    }

    static class StepFields
    {
        /// <summary>The member of the enum that the field names: "set_speed" is Op.SetSpeed.</summary>
        public static T Word<T>(this JsonObject fields, string field) =>
            (T)Enum.Parse(typeof(T), fields.Text(field).Replace("_", ""), ignoreCase: true);

        /// <summary>Null if the field is missing.</summary>
        public static List<T> List<T>(this JsonObject fields, string field, Func<JsonObject, T> read) =>
            fields.Has(field) ? fields.Objects(field).Select(read).ToList() : null;
    }
}
